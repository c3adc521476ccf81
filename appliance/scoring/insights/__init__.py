"""What a player can learn from their boards: tricks, leads, par, and their best and worst.

Every function is given only the boards that its reader may see, and looks nothing else up. It may
import `sessions` and the packages below it.
"""
