"""The routes for signing in, the PIN, the first run and a director who is playing.

It may import the lower layers, `web.public`, and the packages below that one in pyproject.toml.
"""
