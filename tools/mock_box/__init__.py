"""The whole box on an ordinary Linux computer, with mock hardware."""
