"""The console's routes for importing history and session files.

It may import the lower layers, `web.room`, and the packages below that one in pyproject.toml.
"""
