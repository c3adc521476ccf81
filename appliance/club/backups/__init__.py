"""Making backups, restoring one, and finding and repairing damaged data.

It may import the lower layers, `club.export`, and the packages below that one in pyproject.toml.
"""
