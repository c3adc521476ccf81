"""The member list: editing, importing, merging and erasing people.

It may import the lower layers, `club.events`, and the packages below that one in pyproject.toml.
"""
