"""A session as plain values, and who may see what of it. Private."""

__all__: list[str] = []
