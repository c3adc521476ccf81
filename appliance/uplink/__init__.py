"""The Bridgewebs client, which is the only code that reaches the internet.

It may import `club` and the layers below it, but not `web` or `device`.
"""
