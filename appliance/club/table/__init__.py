"""What tablets and players' phones do at a table, and what they are shown.

It may import the lower layers, `club.deals`, and the packages below that one in pyproject.toml.
"""
