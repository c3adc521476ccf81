"""The routes and JSON for a tablet or a player's phone.

It may import the lower layers, `web.schemas`, and the packages below that one in pyproject.toml.
"""
