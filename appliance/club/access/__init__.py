"""Who is calling, and what they may see: the PIN, a device's claim, and a playing director.

It may import the lower layers, `club.ports`, and the packages below that one in pyproject.toml.
"""
