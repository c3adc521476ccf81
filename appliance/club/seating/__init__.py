"""Tables, sections, the movement, late pairs, and who sits where.

It may import the lower layers, `club.room`, and the packages below that one in pyproject.toml.
"""
