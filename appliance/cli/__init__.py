"""The `trickbox` command, which wires the layers together."""
