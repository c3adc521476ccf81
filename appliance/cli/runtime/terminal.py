"""Reading a named file, showing progress and asking questions, for several commands."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import typer

from appliance.errors import InvalidError
from appliance.formats import bridgemate, limits
from appliance.messages import Message

_T = TypeVar("_T")


def content_of(file: Path, largest: int = limits.MOST_LIST_BYTES) -> bytes:
    """Reads a file, up to a byte more than `largest`, so that a reader can refuse it as too big.

    No command reads a Bridgemate database, so one is refused here, by name.
    """
    try:
        with file.open("rb") as opened:
            content = opened.read(largest + 1)
    except OSError as error:
        raise InvalidError(
            Message("{file}: cannot be read: {strerror}.", file=file, strerror=error.strerror)
        ) from error
    if bridgemate.recognises(content):
        raise InvalidError(Message("{file}: {refusal}", file=file, refusal=bridgemate.REFUSAL))
    return content


def with_progress(steps: Sequence[_T], doing: str) -> Iterable[_T]:
    """Yields each step, while showing a progress bar labelled `doing`."""
    with progress_bar() as progress:
        for done, step in enumerate(steps):
            progress(doing, done / len(steps))
            yield step


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Shows a progress bar, and yields a function that sets its label and the share done."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    terminal = Console(stderr=True)
    with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bar:
        task = bar.add_task("", total=1)
        yield lambda doing, share: bar.update(task, description=escape(doing), completed=share)


def can_ask() -> bool:
    """Whether there is a terminal on which to ask the user a question."""
    return sys.stdin.isatty() and sys.stderr.isatty()


def ask(question: str, answers: Mapping[str, str], usual: str | None = None) -> str:
    """Asks a multiple-choice question, and returns the value chosen.

    `answers` maps each value to its wording, and `usual` is the default.
    """
    values = list(answers)
    numbered = (f"  {n}. {text}" for n, text in enumerate(answers.values(), 1))
    print(question, *numbered, sep="\n", file=sys.stderr)
    default = values.index(usual) + 1 if usual else None
    while not 1 <= (number := typer.prompt("Number", default, type=int, err=True)) <= len(values):
        print(f"Give a number from 1 to {len(values)}.", file=sys.stderr)
    return values[int(number) - 1]
