"""The console's routes for hand records.

It may import the lower layers, `web.competitions`, and the packages below that one in
pyproject.toml.
"""
