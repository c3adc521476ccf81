"""Starting and ending quickly."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = gc.get_threshold()


def for_a_command() -> None:
    """Most are over in a second, of which collecting garbage would take a fifth."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


@contextmanager
def for_good() -> Iterator[None]:
    """What is imported here stays, so the garbage collector need never look through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*_USUAL)
        gc.enable()
