"""The routes under /api/v1. Each only translates. Private."""

__all__: list[str] = []
