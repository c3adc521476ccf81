"""The console's routes for the timer and announcements.

It may import the lower layers, `web.public`, and the packages below that one in pyproject.toml.
"""
