"""The club's SQLite database. Private."""

__all__: list[str] = []
