"""Chooses between a quick run of the tests and the longer one of `make thorough`."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))


def times(usual, *, thorough):
    return thorough if THOROUGH else usual


def if_thorough(*cases):
    """Returns the cases only in a thorough run.

    Use it for cases that repeat the others at another size or in another setting.
    """
    return cases if THOROUGH else ()


def sizes(least, most, all_to):
    """Returns every size below `all_to`, and every fifth from there on (all, if thorough)."""
    return [*range(least, all_to), *range(most, all_to - 1, -times(5, thorough=1))]
