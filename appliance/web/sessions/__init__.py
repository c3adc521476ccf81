"""The console's routes for starting, scoring and finishing a session.

It may import the lower layers, `web.events`, and the packages below that one in pyproject.toml.
"""
