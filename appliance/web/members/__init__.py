"""The console's routes for members and member lists.

It may import the lower layers, `web.deals`, and the packages below that one in pyproject.toml.
"""
