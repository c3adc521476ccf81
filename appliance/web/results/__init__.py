"""The console's routes for results, rulings, mishaps and the director's inbox.

It may import the lower layers, `web.history`, and the packages below that one in pyproject.toml.
"""
