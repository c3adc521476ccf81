"""An evening's results to explore and take home, as each kind of caller may see them.

It may import the lower layers, and the packages of `club` that are below it in pyproject.toml.
"""
