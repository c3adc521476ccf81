"""The box's hardware. Only this package needs Linux, or the `box` extra."""
