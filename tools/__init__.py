"""Offline work whose results are committed. Nothing here runs on a box."""
