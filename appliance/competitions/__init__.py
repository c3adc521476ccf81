"""Ladders and statistics over finished sessions. Private."""

__all__: list[str] = []
