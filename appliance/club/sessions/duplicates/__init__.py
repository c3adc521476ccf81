"""Finds out whether two sessions are the same night, so that none is counted twice.

It may import what `club.sessions` may, and nothing else in that package.
"""
