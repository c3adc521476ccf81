"""The round timer, and what the room is being told.

It may import the lower layers, `model.access`, and the packages below that one in
pyproject.toml.
"""
