"""Adds up each pair's boards, and puts the pairs in order.

It may import the lower layers, and `scoring.boards`.
"""
