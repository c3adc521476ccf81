"""Members and guests, and finding one by name.

It may import the lower layers, and no other package of `model`.
"""
