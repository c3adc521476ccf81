"""Schedules: who meets whom, where, on which boards. Private."""

__all__: list[str] = []
