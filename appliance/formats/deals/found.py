"""The result of reading a file of deals, and the checks that all its readers share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from appliance.bridge.records import Record
from appliance.errors import InvalidError
from appliance.formats import limits
from appliance.messages import Message
from appliance.model.text import spanned

REASON_HIDDEN = "The reason is hidden while you are playing, as it may name a card."


class BadDealError(InvalidError):
    """A file is refused because of one deal in it. The cause may quote cards."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(Message("{place}: {cause}", place=place, cause=cause))
        self.place = place


@dataclass(frozen=True)
class SkippedDeal:
    """A deal that could not be read, in a file whose other deals can still be used."""

    place: str  # This is "Board 3", or the deal's position in the file if its number is not known.
    cause: str  # It may quote cards.

    def __str__(self) -> str:
        return f"{self.place} was left out. {self.cause}"


@dataclass
class ParsedDeals:
    """The deals that were read from a file, with the warnings about them."""

    records: list[Record] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # These never quote a card.
    # These describe auctions and plays that could not be read.
    unread: list[str] = field(default_factory=list)
    left_out: list[SkippedDeal] = field(default_factory=list)

    @property
    def faults(self) -> list[str]:
        """Returns the faults in the auctions and plays. None casts doubt on a deal."""
        illegal = ((each.board, each.story.fault(each.deal)) for each in self.records)
        return self.unread + [f"Board {board}: {fault}" for board, fault in illegal if fault]

    @property
    def deal_warnings(self) -> list[str]:
        """Returns all the warnings about the deals, beginning with those left out."""
        return [*map(str, self.left_out), *self.warnings]

    @contextmanager
    def skip_if_invalid(self, place: str) -> Iterator[None]:
        """Notes a refusal of one deal, so that the reader can go on to the next."""
        try:
            yield
        except InvalidError as error:
            self.left_out.append(SkippedDeal(place, str(error)))
        if len(self.left_out) > limits.MOST_DEALS:
            raise InvalidError(
                Message(
                    "More than {most_deals:,} of its deals cannot be read.",
                    most_deals=limits.MOST_DEALS,
                )
            )

    def warn_of_assumed_numbers(self, boards: Sequence[int]) -> None:
        """Says which boards were numbered by their place in the file, if any were."""
        if boards:
            self.warnings.insert(
                0,
                f"The file gives no number for what was taken as {spanned('board', boards)}, by "
                "the order of its deals. Check that against the boards.",
            )

    def raise_if_any_left_out(self) -> None:
        """Refuses the file, with the cause of the first deal that could not be read."""
        for each in self.left_out:
            raise BadDealError(each.place, each.cause)


@contextmanager
def errors_naming_board(board: object) -> Iterator[None]:
    """Turns a refusal within the block into a `BadDealError` that names the board."""
    try:
        yield
    except InvalidError as error:
        raise BadDealError(f"Board {board}", str(error)) from error


def is_board_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 6 and int(text) > 0


def board_number(text: str) -> int:
    """Parses a board number, and refuses any other text."""
    if not is_board_number(text):
        raise InvalidError(Message('"{text}" is not a board number.', text=text[:20]))
    return int(text)


def place_of(number: str, otherwise: str) -> str:
    """Names a deal by its board, or in the other way given if `number` is not a board's."""
    return f"Board {int(number)}" if is_board_number(number) else otherwise
