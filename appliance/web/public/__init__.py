"""The routes that need no PIN, and the JSON for the room's display.

It may import the lower layers, `web.table`, and the packages below that one in pyproject.toml.
"""
