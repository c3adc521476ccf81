"""Running a task repeatedly on a background thread."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_log = logging.getLogger("trickbox")


@contextmanager
def run_periodically(
    chore: Callable[[], None],
    seconds: float,
    *,
    sooner: threading.Event | None = None,
    last: Callable[[], None] | None = None,
) -> Iterator[None]:
    """Runs `chore` on a thread: at once, then at intervals or whenever `sooner` is set.

    No failure ends the thread. When the context ends, the thread runs `last` and stops.
    """
    wake, stopping = sooner or threading.Event(), threading.Event()

    def repeat_until_stopped() -> None:
        while not stopping.is_set():
            run_logging_errors(chore)
            wake.wait(seconds)
            wake.clear()
        if last:
            run_logging_errors(last)

    thread = threading.Thread(target=repeat_until_stopped, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        wake.set()
        thread.join()


def run_logging_errors(chore: Callable[[], None]) -> None:
    """Runs a task, and logs any exception instead of raising it."""
    try:
        chore()
    except Exception:
        _log.exception("A background task failed")
