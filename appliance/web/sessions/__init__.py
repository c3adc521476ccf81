"""The console's routes for a session, from its start to its files.

It may import the lower layers, `web.events`, and the packages below that one in pyproject.toml.
"""
