"""Stores what belongs to the whole club, such as its settings, secrets, movements and uploads.

It may import the lower layers, `store.codecs`, and the packages below that one in
pyproject.toml.
"""
