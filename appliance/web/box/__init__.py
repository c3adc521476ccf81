"""The console's routes for the box: its health, Wi-Fi and updates.

It may import the lower layers, `web.usb`, and the packages below that one in pyproject.toml.
"""
