"""Imports a session file from another Trickbox, and merges it with the copy here.

It may import the lower layers, and `club.imports.common`.
"""
