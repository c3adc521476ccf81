"""Reads a USEBIO file into sessions and events.

It may import the lower layers, `formats.usebio.published`, and the packages below that one in
pyproject.toml.
"""
