"""Reads the database and the exports of the scoring program KBS.

It may import the lower layers, the modules directly in `formats`, `formats.members` and
`formats.travellers`.
"""
