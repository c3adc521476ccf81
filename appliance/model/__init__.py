"""A session and a club as immutable values, and the rules about who may see what.

It may import `bridge` and `errors`.
"""
