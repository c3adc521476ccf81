"""How long a test goes on, and over how many cases: briefly, or for `make thorough`."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))


def times(usual, *, thorough):
    return thorough if THOROUGH else usual


def if_thorough(*cases):
    """Cases that repeat the others at another size or in another setting."""
    return cases if THOROUGH else ()


def sizes(least, most, all_to):
    """Beyond a club's usual size, every fifth is enough unless thorough."""
    return [*range(least, all_to), *range(most, all_to - 1, -times(5, thorough=1))]
