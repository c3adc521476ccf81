"""What goes wrong at a table, and the changes that put each mishap right.

It may import the lower layers, `model.box`, and the packages below that one in pyproject.toml.
"""
