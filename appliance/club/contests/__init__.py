"""Setting up and running teams, Swiss and individual events.

It may import the lower layers, `club.results`, and the packages below that one in
pyproject.toml.
"""
