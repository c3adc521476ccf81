"""Every way of scoring pairs, in exact fractions. Private."""

__all__: list[str] = []
