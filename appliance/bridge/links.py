"""Parsing and writing a link that holds a deal: `#<board>z<auction><52 digits>`."""

import re
from dataclasses import replace

from appliance.bridge import auction
from appliance.bridge.auction import Annotation, Call
from appliance.bridge.deals import PACK, Deal
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.errors import InvalidError
from appliance.messages import Message

_SEATS = "NWES"  # A digit is an index into this, which is the order in which a diagram is read.
_LETTERS = {auction.PASS: "p", auction.DOUBLE: "x", auction.REDOUBLE: "r"}
_CALL = re.compile(r"([1-7](?:nt?|[cdhs])|[pxr])(f?)|(.)")
_PARTS = re.compile(r"([0-9]{1,5})z(.*?)([0-9]*)")


def is_link(text: str) -> bool:
    return bool(re.fullmatch(r"(?is).*#[0-9]+z.*|[0-9]+z\w*", text.strip()))


def read(link: str) -> Record:
    """Parses a whole address, or the part after its `#`.

    White space is ignored, because e-mail may have broken the link over lines.
    """
    parts = _PARTS.fullmatch("".join(link.rpartition("#")[2].lower().split()).rstrip(".,>)"))
    if not parts or not int(parts[1]):
        raise InvalidError(
            Message("A deal's link has a board number, z, any auction, and 52 digits.")
        )
    board, bidding, digits = parts.groups()
    if not set(digits) <= set("0123"):
        raise InvalidError(
            Message(
                "The link must end in 52 digits from 0 to 3, but has {count} digits, not all in "
                "that range.",
                count=len(digits),
            )
        )
    if len(digits) != len(PACK):
        raise InvalidError(
            Message(
                "The link must end in 52 digits from 0 to 3, but has {count} digits.",
                count=len(digits),
            )
        )
    holders = [_SEATS[int(each)] for each in digits]
    hands = {s: [c for c, at in zip(PACK, holders, strict=True) if at == s] for s in Seat}
    record = Record.for_board(int(board), Deal.from_hands(hands))
    calls: list[Call] = []
    for call, footnote, stray in _CALL.findall(bidding):
        if stray:
            raise InvalidError(
                Message('The link’s auction cannot be read at "{stray}".', stray=stray)
            )
        seat, mark = record.dealer.after(len(calls)), Annotation("" if footnote else None)
        calls.append(Call(seat, auction.parse_call(call), annotation=mark))
    if fault := auction.first_illegal_call(calls):
        raise InvalidError(fault)
    return replace(record, table_record=TableRecord(tuple(calls)))


def holds_auction(record: Record) -> bool:
    """Whether a link can hold the auction: no call is out of turn or insufficient."""
    calls = record.table_record.calls
    return not (
        any(auction.turns_skipped(record.dealer, calls)) or any(c.insufficient for c in calls)
    )


def write(record: Record) -> str:
    """Returns a board's link from the `#` on. An auction that it cannot hold is left out."""
    calls = record.table_record.calls if holds_auction(record) else ()
    digits = "".join(str(_SEATS.index(each)) for each in record.deal.holders)
    return f"#{record.matching_board_number}z{''.join(map(_written_call, calls))}{digits}"


def _written_call(call: Call) -> str:
    """Returns a call as a link spells it, such as `3n`, with `f` after it if it has a footnote."""
    letters = _LETTERS.get(call.call, call.call[:2].lower())
    return letters if call.annotation.note is None else f"{letters}f"
