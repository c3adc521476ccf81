"""Changing a movement that is under way, keeping every result that can be kept."""
