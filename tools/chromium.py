"""Finds the browser that the tests and the benchmark drive."""

import os
import shutil

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")  # The first is the lightest.


def program() -> str:
    """Returns the path of Chromium, from $CHROMIUM or the search path."""
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if found is None:
        raise FileNotFoundError("No Chromium: run `make chromium`, or set CHROMIUM to its path.")
    return found
