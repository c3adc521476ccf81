"""Who should meet whom: movements, matches and the plan.

It may import the lower layers, `model.results`, and the packages below that one in
pyproject.toml.
"""
