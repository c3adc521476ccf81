"""Reads the figures that a file publishes, and compares ours with them.

It may import the lower layers, and `formats.usebio.common`.
"""
