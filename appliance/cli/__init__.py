"""The trickbox command, which wires the parts together. Private."""

__all__: list[str] = []
