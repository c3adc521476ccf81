"""The console's routes for teams, Swiss and individual events.

It may import the lower layers, `web.paper`, and the packages below that one in pyproject.toml.
"""
