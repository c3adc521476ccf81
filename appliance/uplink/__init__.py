"""The only code that reaches the internet. Private."""

__all__: list[str] = []
