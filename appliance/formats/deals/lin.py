"""Reads Bridge Base Online's LIN."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from appliance.bridge import auction, play
from appliance.bridge.auction import Annotation, Call
from appliance.bridge.boards import Vulnerability
from appliance.bridge.cards import Card
from appliance.bridge.deals import Deal, parse_holding
from appliance.bridge.play import PlayedCard
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.errors import InvalidError
from appliance.formats.deals.found import (
    DealPlace,
    DealWarning,
    ParsedDeals,
    board_number,
    is_board_number,
)
from appliance.messages import Message

_Game = list[tuple[str, str]]
_VULNERABLE = {
    **dict.fromkeys("o0-", Vulnerability.NONE),
    "n": Vulnerability.NS,
    "e": Vulnerability.EW,
    "b": Vulnerability.ALL,
}


def recognises(text: str) -> bool:
    return bool(re.search(r"(?i)\bmd(\||%7c)[0-4]?[SHDC]|%7cmd%7c", text))


def read(text: str, board: int | None = None) -> ParsedDeals:
    """Reads the valid deals in LIN text, and notes the others.

    Give `board` if the text is known to be about that board.
    """
    found = ParsedDeals()
    games = [(game, str(board) if board else _stated_number(game)) for game in _games(text)]
    taken = {int(stated) for _, stated in games if is_board_number(stated)}
    assumed: list[int] = []
    number = 0
    for count, (game, stated) in enumerate(games, 1):
        with found.skip_if_invalid(DealPlace.of_deal(stated, count)):
            if not stated and number + 1 in taken:
                raise InvalidError(
                    Message(
                        "It has no board number, and another deal is board {number}.",
                        number=number + 1,
                    )
                )
            number = board_number(stated) if stated else number + 1
            record = _dealt(number, dict(game))
            try:
                record = replace(record, table_record=_table_record(game, record))
            except InvalidError as error:
                found.unread.append(DealWarning.about_board(number, error.message))
            found.records.append(record)
            if not stated:
                assumed.append(number)
    found.warn_of_assumed_numbers(assumed)
    return found


def _stated_number(game: _Game) -> str:
    """Gives the number in a game's heading (`ah`), or else in its label (`qx`), or nothing."""
    values = dict(game)
    label = re.search(r"\d+", values.get("qx", ""))
    return _number_in_heading(values.get("ah", "")) or (label[0] if label else "")


def _number_in_heading(heading: str) -> str:
    """Reads `Round 2, Board 7`, or one word in any language and a number, such as `Donne 7`."""
    named = re.search(r"(?i)\bboard\W{0,5}(\d+)|^[^\W\d]*+\W*+(\d++)\W*$", heading)
    return named[1] or named[2] if named else ""


def _games(text: str) -> Iterator[_Game]:
    game: _Game = []
    seen: set[str] = set()
    # Text with no bars is a link to the hand viewer.
    plain = text if "|" in text else unquote(text)
    for key, value in re.findall(r"([a-zA-Z]{2})\|([^|]*)(?:\||$)", plain):
        key = key.lower()
        if key == "ah" and not _number_in_heading(unquote(value).strip()):
            continue  # A lesson can have several headings, which start no new game.
        if "md" in seen and (key == "qx" or (key in ("md", "ah") and key in seen)):
            yield game
            game, seen = [], set()
        game.append((key, unquote(value).strip()))
        seen.add(key)
    if "md" in seen:
        yield game


def _dealt(board: int, values: dict[str, str]) -> Record:
    """Returns a game's deal, dealer and vulnerability.

    LIN gives the hands clockwise from South, who is also dealer number 1.
    """
    text = values["md"].upper()
    hands = {
        Seat.SOUTH.after(place): [
            card for each in re.findall("([SHDC])([^SHDC]*)", hand) for card in parse_holding(*each)
        ]
        for place, hand in enumerate(text.split(",")[:4])
    }
    record = Record.for_board(board, Deal.from_hands(hands))
    dealer = Seat.SOUTH.after(int(text[0]) - 1) if text[0] in "1234" else record.dealer
    vulnerable = _VULNERABLE.get(values.get("sv", "").lower(), record.vulnerable)
    return replace(record, dealer=dealer, vulnerable=vulnerable)


def _table_record(game: _Game, record: Record) -> TableRecord:
    calls: list[Call] = []
    for key, value in game:
        if key == "mb":
            for call, alert in re.findall(r"(?i)(\d(?:nt|\w)|xx|pass|\w)(!?)", value):
                seat, note = record.dealer.after(len(calls)), Annotation("" if alert else None)
                calls.append(Call(seat, auction.parse_call(call), annotation=note))
        elif key == "an" and calls:
            calls[-1] = replace(calls[-1], annotation=Annotation(" ".join(value.split())))
    table_record = TableRecord(tuple(calls))
    if not table_record.declared:
        return table_record
    cards: list[PlayedCard] = []
    seat = table_record.declared.declarer.after()
    for card in (Card.parse(value[:20]) for key, value in game if key == "pc" and value):
        cards.append(PlayedCard(seat, card))
        over = len(cards) % 4 == 0
        seat = (
            play.winner(cards[-4:], table_record.declared.contract.strain) if over else seat.after()
        )
    claim = re.fullmatch("1[0-3]|[0-9]", dict(game).get("mc", ""))
    claimed = int(claim[0]) if claim else None
    return replace(
        table_record, cards=tuple(cards), stated_tricks=claimed, no_more_cards=bool(claim)
    )
