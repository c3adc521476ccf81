"""What can be chosen about a box, and the rules for sharing its Wi-Fi.

It may import the lower layers, `model.settings`, and the packages below that one in
pyproject.toml.
"""
