"""Bringing in another program's history, or a session from another Trickbox."""
