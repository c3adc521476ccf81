"""Reads and writes lists of members, in other programs' files and in spreadsheets.

It may import the lower layers, and the modules directly in `formats`.
"""
