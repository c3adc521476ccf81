"""Scores a session by every method, in exact fractions.

It may import `model`, `bridge` and `errors`.
"""
