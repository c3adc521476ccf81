"""The only code that reaches the internet."""
