"""The console's routes for sections, movements, late pairs and players' names.

It may import the lower layers, `web.contests`, and the packages below that one in pyproject.toml.
"""
