"""The console's routes for writing and naming USB sticks.

It may import the lower layers, `web.export`, and the packages below that one in pyproject.toml.
"""
