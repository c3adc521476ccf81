"""Stores the devices in a session, and which of their entries have arrived.

It may import the lower layers, `store.members`, and the packages below that one in
pyproject.toml.
"""
