"""Writes and reads backup files, and builds a database from them.

It may import the lower layers, `store.sessions`, and the packages below that one in
pyproject.toml.
"""
