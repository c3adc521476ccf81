"""The console's routes for typing paper travellers.

It may import the lower layers, `web.members`, and the packages below that one in pyproject.toml.
"""
