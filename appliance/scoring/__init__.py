"""Matchpoints and rankings, in exact fractions. Private."""

__all__: list[str] = []
