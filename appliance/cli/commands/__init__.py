"""One module for each command, named after it.

It may import the lower layers, `cli.runtime`, and the packages below that one in pyproject.toml.
"""
