"""The console's routes for hand records, and anybody's route for analysing a position.

It may import the lower layers, `web.competitions`, and the packages below that one in
pyproject.toml.
"""
