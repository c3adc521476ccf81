"""The routes that every kind of screen uses, which need no PIN.

It may import the lower layers, `web.table`, and the packages below that one in pyproject.toml.
"""
