"""Recording a table's auction and play as they happen, and the kibitzers who may do it.

It may import the lower layers, `club.access`, and the packages below that one in pyproject.toml.
"""
