"""Stores what belongs to the whole club: sign-ins, movements, competitions and uploads.

It may import the lower layers, `store.codecs`, and the packages below that one in
pyproject.toml.
"""
