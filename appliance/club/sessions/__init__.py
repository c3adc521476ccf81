"""A session's life: starting, finishing, correcting, reopening and the bin.

It may import the lower layers, `club.settings`, and the packages below that one in
pyproject.toml.
"""
