"""The rules about who may see which boards, results and deals.

It may import the lower layers, `model.table`, and the packages below that one in pyproject.toml.
"""
