"""Scores a whole session, with its masterpoints and scorecards.

It may import the lower layers, `scoring.matches`, and the packages below that one in
pyproject.toml.
"""
