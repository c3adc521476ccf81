"""Invented players who score a night over HTTP. The demo, tests and benchmarks use them.

It may import the lower layers, and no other package of `cli`.
"""
