"""Measures the figures in docs/performance.md. Run it with `make bench`.

It may import `appliance` and `tools`.
"""
