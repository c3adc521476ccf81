"""Reads and writes other programs' file formats, turning bytes into values and back.

It may import `competitions`, `movements`, `scoring` and the layers below them.
"""
