"""Movements for teams and individuals, and the draw of a Swiss.

It may import the rest of `movements`, and the lower layers.
"""
