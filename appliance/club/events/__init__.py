"""Events that are made of several sessions.

It may import the lower layers, `club.access`, and the packages below that one in pyproject.toml.
"""
