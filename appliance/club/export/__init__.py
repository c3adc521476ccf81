"""Everything that leaves the club: the export folder, Bridgewebs and session files.

It may import the lower layers, `club.competitions`, and the packages below that one in
pyproject.toml.
"""
