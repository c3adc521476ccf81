"""Reading a session's history, and undoing an action in it.

It may import the lower layers, `club.imports`, and the packages below that one in
pyproject.toml.
"""
