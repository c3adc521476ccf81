"""Routes, roles, the change stream and the built client. Private."""

__all__: list[str] = []
