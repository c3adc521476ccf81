"""Generates, checks and recommends movements: who meets whom, where, and on which boards.

It may import `model`, `bridge`, `errors` and `messages`.
"""
