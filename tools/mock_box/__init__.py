"""Runs the whole box on an ordinary Linux computer, with mock hardware.

It may import any layer of `appliance`.
"""
