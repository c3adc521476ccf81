"""The routes for recording a table's auction and play, for devices and for the console.

It may import the lower layers, `web.table`, and the packages below that one in pyproject.toml.
"""
