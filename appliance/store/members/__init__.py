"""Stores people, their attendance, and what is remembered of an erasure.

It may import the lower layers, `store.backups`, and the packages below that one in
pyproject.toml.
"""
