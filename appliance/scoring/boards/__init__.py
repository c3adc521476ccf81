"""Scores one board: matchpoints, IMPs and artificial scores.

It may import the lower layers, and no other package of `scoring`.
"""
