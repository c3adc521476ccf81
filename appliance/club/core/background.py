"""Work that goes on in the background."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_log = logging.getLogger("trickbox")


@contextmanager
def repeating(
    chore: Callable[[], None],
    seconds: float,
    *,
    sooner: threading.Event | None = None,
    last: Callable[[], None] | None = None,
) -> Iterator[None]:
    """Do `chore` now, then at intervals or when `sooner` is set. No failure ends the thread."""
    wake, stopping = sooner or threading.Event(), threading.Event()

    def keep_on() -> None:
        while not stopping.is_set():
            attempt(chore)
            wake.wait(seconds)
            wake.clear()
        if last:
            attempt(last)

    thread = threading.Thread(target=keep_on, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        wake.set()
        thread.join()


def attempt(chore: Callable[[], None]) -> None:
    try:
        chore()
    except Exception:
        _log.exception("A background task failed")
