"""Scoring from paper travellers.

It may import the lower layers, `club.contests`, and the packages below that one in
pyproject.toml.
"""
