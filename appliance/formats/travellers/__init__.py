"""Parses and formats traveller lines as a scorer types them, and as KBS stores them.

It may import only the lower layers.
"""
