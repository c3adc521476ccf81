"""Scores the matches of teams and Swiss events.

It may import the lower layers, `scoring.rankings`, and the packages below that one in
pyproject.toml.
"""
