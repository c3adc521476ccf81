"""Ranks an event of several sessions.

It may import the lower layers, `scoring.sessions`, and the packages below that one in
pyproject.toml.
"""
