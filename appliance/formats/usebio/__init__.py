"""Reads and writes USEBIO, the results format of the English Bridge Union.

It may import the lower layers, the modules directly in `formats`, `formats.deals` and
`formats.members`.
"""
