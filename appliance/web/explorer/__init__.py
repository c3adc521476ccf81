"""The routes of the explorer of results, for devices and for the console.

It may import the lower layers, and the packages of `web` that are below it in pyproject.toml.
"""
