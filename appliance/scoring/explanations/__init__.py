"""Explains how a figure was reached, in sentences that a player can check.

It may import the lower layers, `scoring.events`, and the packages below that one in
pyproject.toml.
"""
