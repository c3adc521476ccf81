"""The devices at the tables: their claims, the rounds that they took part in, and their tickets.

It may import the lower layers, `model.members`, and the packages below that one in
pyproject.toml.
"""
