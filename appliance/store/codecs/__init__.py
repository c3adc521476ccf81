"""Converts model values to and from stored JSON. Every key here is part of the data format.

It may import the lower layers, and `store.db`.
"""
