"""Other programs' movement files."""
