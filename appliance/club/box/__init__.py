"""The Raspberry Pi itself: its light, button, clock, Wi-Fi and health.

It may import the lower layers, `club.table`, and the packages below that one in pyproject.toml.
"""
