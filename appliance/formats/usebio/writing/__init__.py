"""Writes sessions and events as USEBIO.

It may import the lower layers, `formats.usebio.reading`, and the packages below that one in
pyproject.toml.
"""
