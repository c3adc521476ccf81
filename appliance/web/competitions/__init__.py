"""The console's routes for competitions.

It may import the lower layers, `web.backups`, and the packages below that one in pyproject.toml.
"""
