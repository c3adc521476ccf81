"""A session, its rules and its history.

It may import the lower layers, `model.schedule`, and the packages below that one in
pyproject.toml.
"""
