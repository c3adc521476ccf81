"""Stores sessions, their history and their standings.

It may import the lower layers, `store.club`, and the packages below that one in pyproject.toml.
"""
