"""The console's routes for a session's history and undo, and the JSON for a change.

It may import the lower layers, `web.seating`, and the packages below that one in pyproject.toml.
"""
