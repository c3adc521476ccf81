"""Changes a movement that is under way, keeping every result that can be kept.

It may import the rest of `movements`, and the lower layers.
"""
