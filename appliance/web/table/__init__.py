"""The routes and JSON for tablets and players' phones, and the console's routes for them.

It may import the lower layers, `web.schemas`, and the packages below that one in pyproject.toml.
"""
