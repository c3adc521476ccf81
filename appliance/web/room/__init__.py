"""The routes for the timer, announcements and the room's display.

It may import the lower layers, `web.access`, and the packages below that one in pyproject.toml.
"""
