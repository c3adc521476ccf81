"""The console's JSON for a session's history, and for previews of a change.

It may import the lower layers, `web.seating`, and the packages below that one in pyproject.toml.
"""
