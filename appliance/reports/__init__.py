"""Pages and text for people to read and print. Private."""

__all__: list[str] = []
