"""USEBIO, the results format of the English Bridge Union. Private."""

__all__: list[str] = []
