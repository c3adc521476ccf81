"""Start-up, and the use cases that need the whole running service.

It may import the lower layers, `club.history`, and the packages below that one in
pyproject.toml.
"""
