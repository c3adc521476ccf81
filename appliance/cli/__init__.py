"""The `trickbox` command, which wires the layers together.

It may import every other layer.
"""
