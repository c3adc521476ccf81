"""The console's routes for the club's settings and table cards.

It may import the lower layers, `web.box`, and the packages below that one in pyproject.toml.
"""
