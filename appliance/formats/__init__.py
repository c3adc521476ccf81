"""Other programs' file formats: bytes to values and back. Private."""

__all__: list[str] = []
