"""The club's ladders and other competitions.

It may import the lower layers, `club.sessions`, and the packages below that one in
pyproject.toml.
"""
