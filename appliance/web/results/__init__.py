"""The console's routes for results, rulings and mishaps.

It may import the lower layers, `web.history`, and the packages below that one in pyproject.toml.
"""
