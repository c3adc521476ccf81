"""The JSON that screens send and receive, built from the model. Private."""

__all__: list[str] = []
