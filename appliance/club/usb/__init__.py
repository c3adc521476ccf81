"""USB sticks: when each is written, what goes on it, and what can be read from it.

Start with `stick_contents`, which says what goes on a stick.

It may import the lower layers, `club.backups`, and the packages below that one in
pyproject.toml.
"""
