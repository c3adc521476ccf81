"""The director's entries and rulings, and everything that waits for the director.

It may import the lower layers, `club.seating`, and the packages below that one in
pyproject.toml.
"""
