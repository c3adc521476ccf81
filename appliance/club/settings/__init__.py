"""Changing the club's settings.

It may import the lower layers, `club.paper`, and the packages below that one in pyproject.toml.
"""
