"""Other programs' file formats: bytes to values and back."""
