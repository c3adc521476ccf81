"""Importing other programs' history, and session files from another Trickbox.

It may import the lower layers, `club.box`, and the packages below that one in pyproject.toml.
"""
