"""Changing the program of a box that was made from the image."""
