"""The console's routes for movements and late pairs.

It may import the lower layers, `web.contests`, and the packages below that one in
pyproject.toml.
"""
