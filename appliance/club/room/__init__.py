"""The round timer, announcements and the correction period.

It may import the lower layers, `club.members`, and the packages below that one in
pyproject.toml.
"""
