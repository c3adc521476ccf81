"""Reads other programs' movement files.

It may import the lower layers, and the modules directly in `formats`.
"""
