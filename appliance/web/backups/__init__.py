"""The console's routes for making and restoring backups.

It may import the lower layers, `web.settings`, and the packages below that one in pyproject.toml.
"""
