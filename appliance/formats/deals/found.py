"""What a reader of deals gives back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from appliance.bridge.records import Record
from appliance.errors import InvalidError


@dataclass
class Found:
    records: list[Record] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # auctions and plays that make no sense

    @property
    def faults(self) -> list[str]:
        """With auctions and plays. None of them casts doubt on a deal."""
        illegal = ((each.board, each.story.fault(each.deal)) for each in self.records)
        return self.unread + [f"Board {board}: {fault}" for board, fault in illegal if fault]


@contextmanager
def on_board(board: object) -> Iterator[None]:
    try:
        yield
    except InvalidError as error:
        raise InvalidError(f"Board {board}: {error}") from error


def board_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 6 and int(text)):
        raise InvalidError(f'"{text[:20]}" is not a board number.')
    return int(text)
