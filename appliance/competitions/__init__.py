"""Ladders and statistics over finished sessions."""
