"""The console's routes for the box: its health, Wi-Fi, sticks and updates.

It may import the lower layers, `web.export`, and the packages below that one in pyproject.toml.
"""
