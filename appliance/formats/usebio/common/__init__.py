"""The parts of a USEBIO file that both reading and writing need.

It may import the lower layers, and no other package of `formats.usebio`.
"""
