"""What a club has chosen.

It may import the lower layers, `model.room`, and the packages below that one in pyproject.toml.
"""
