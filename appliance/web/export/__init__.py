"""The console's routes for a session's files, and for publishing on Bridgewebs.

It may import the lower layers, `web.imports`, and the packages below that one in pyproject.toml.
"""
