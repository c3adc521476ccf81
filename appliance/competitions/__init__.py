"""Ladders and statistics over finished sessions.

It may import `model`, `bridge` and `errors`.
"""
