"""The use cases. Only this layer opens a transaction. Private."""

__all__: list[str] = []
