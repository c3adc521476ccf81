"""Imports the sessions that another program scored, and its later corrections to them.

It may import the lower layers, and `club.imports.common`.
"""
