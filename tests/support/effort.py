"""How long a seeded test goes on: briefly, or for `make thorough`."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))


def times(usual, *, thorough):
    return thorough if THOROUGH else usual
