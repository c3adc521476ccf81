"""Pages and text for people to read and print."""
