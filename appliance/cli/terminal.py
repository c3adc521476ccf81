"""What several commands need: a file's bytes, and a sign of progress."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from appliance.errors import InvalidError

_MOST_READ = 4 * 2**20 + 1  # more than any reader takes, so that it can refuse
_T = TypeVar("_T")


def content_of(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(_MOST_READ)
    except OSError as error:
        raise InvalidError(f"{file}: cannot be read: {error.strerror}.") from error


def with_progress(steps: Sequence[_T], doing: str) -> Iterable[_T]:
    from rich.console import Console
    from rich.progress import track

    terminal = Console(stderr=True)
    return track(steps, doing, console=terminal, transient=True, disable=not terminal.is_terminal)
