"""Hand records: loading, dealing and analysing them.

It may import the lower layers, `club.usb`, and the packages below that one in pyproject.toml.
"""
