"""What teams, Swiss and individual events need that pairs do not."""
