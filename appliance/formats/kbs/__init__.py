"""KBS's database and its exports."""
