"""Reads and writes Bridge Base Online's LIN."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from urllib.parse import unquote

from appliance.bridge import auction, play
from appliance.bridge.auction import DOUBLE, PASS, REDOUBLE, Annotation, Call, Declared
from appliance.bridge.boards import Vulnerability
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Risk
from appliance.bridge.deals import SPADES_FIRST, Deal, parse_holding
from appliance.bridge.play import PlayedCard
from appliance.bridge.records import Record, Tag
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
_FROM_SOUTH = tuple(map(Seat.SOUTH.after, range(4)))
_CALL_LETTERS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
# This note marks an auction that was made up, since LIN has no other way to give a contract.
_MADE_UP = "Contract only: this is not the real auction"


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
            record = replace(_dealt(number, dict(game)), tags=_players(game))
            try:
                record = replace(record, table_record=_table_record(game, record))
            except InvalidError as error:
                found.unread.append(DealWarning.about_board(number, error.message))
            found.records.append(record)
            if not stated:
                assumed.append(number)
    found.warn_of_assumed_numbers(assumed)
    return found


def write(records: Sequence[Record]) -> bytes:
    """Returns the records as a LIN file, with a line for each.

    Names come from the tags North, East, South and West. docs/hand-formats.md says what becomes of
    a record that LIN cannot hold whole.
    """
    lines = ("".join(f"{key}|{value}|" for key, value in _written(each)) for each in records)
    return "".join(f"{line}\r\n" for line in lines).encode()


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


def _players(game: _Game) -> tuple[Tag, ...]:
    """Returns a tag for each player's name. Names that follow the deal may be the next game's."""
    before_deal = dict(takewhile(lambda each: each[0] != "md", game))
    names = [each.strip() for each in before_deal.get("pn", "").split(",")]
    if len(names) != len(_FROM_SOUTH):
        return ()
    return tuple(
        Tag(seat.english_word, name) for seat, name in zip(_FROM_SOUTH, names, strict=True) if name
    )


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
    if any(each.annotation.note == _MADE_UP for each in calls):
        table_record = TableRecord(
            stated=table_record.declared, stated_passed_out=table_record.passed_out
        )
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


def _written(record: Record) -> Iterator[tuple[str, object]]:
    """Yields the keys and values of one game."""
    deal, table_record = record.deal, record.table_record
    hands = ("".join(s + deal.holding(seat, s) for s in SPADES_FIRST) for seat in _FROM_SOUTH)
    yield "qx", f"o{record.board}"
    players = (record.tag(seat.english_word).replace(",", " ") for seat in _FROM_SOUTH)
    yield "pn", ",".join(map(_plain, players))
    yield "st", ""
    yield "md", f"{_FROM_SOUTH.index(record.dealer) + 1}{','.join(hands)}"
    yield "rh", ""
    yield "ah", f"Board {record.board}"
    yield "sv", next(letter for letter, each in _VULNERABLE.items() if each is record.vulnerable)
    for each in _calls_to_write(record.dealer, table_record):
        note = each.annotation.note
        yield "mb", _CALL_LETTERS.get(each.call, each.call[:2]) + ("" if note is None else "!")
        if note:
            yield "an", _plain(note)
    cards = list(_cards_to_write(table_record))
    for count, card in enumerate(cards):
        if count % 4 == 0:
            yield "pg", ""
        yield "pc", card.suit_first
    if table_record.declared and table_record.tricks is not None and len(cards) < 52:
        yield "mc", table_record.tricks
    yield "pg", ""


def _plain(text: str) -> str:
    """Returns text on one line, with nothing that a reader would take for a bar or an escape."""
    return " ".join(re.sub(r"(?i)[|\x00-\x1f]|(?<=%)(?=[0-9a-f]{2})", " ", text).split())


def _calls_to_write(dealer: Seat, table_record: TableRecord) -> Sequence[Call]:
    """Returns the real calls if LIN can hold them and they give the contract, or else made-up ones.

    An auction with no contract yet is cut before its first irregular call.
    """
    calls = table_record.calls
    skipped = zip(calls, auction.turns_skipped(dealer, calls), strict=True)
    regular = [call for call, _ in takewhile(lambda e: not (e[1] or e[0].insufficient), skipped)]
    declared = table_record.declared
    has_ended = bool(declared) or table_record.passed_out
    if not has_ended or (auction.is_over(regular) and auction.declared(regular) == declared):
        return regular
    return _shortest_auction(dealer, declared)


def _shortest_auction(dealer: Seat, declared: Declared | None) -> list[Call]:
    """Returns the shortest auction that ends in a contract, with a note that it is made up."""
    before, calls = 0, [PASS]
    if declared:
        contract, before = declared.contract, dealer.places_to(declared.declarer)
        doubles = [DOUBLE, REDOUBLE][: list(Risk).index(contract.risk)]
        calls = [*[PASS] * before, f"{contract.level}{contract.strain}", *doubles]
    made = list(auction.in_rotation(dealer, [*calls, PASS, PASS, PASS]))
    made[before] = replace(made[before], annotation=Annotation(_MADE_UP))
    return made


def _cards_to_write(table_record: TableRecord) -> Iterator[Card]:
    """Yields the play as far as its first unknown card, revoke or lead out of turn.

    It also stops before a card that would win more tricks for a side than it was given.
    """
    if not table_record.declared:
        return
    contract, declarer = table_record.declared
    leaders = play.due_to_lead(table_record.cards, contract.strain, declarer)
    for count, each in enumerate(table_record.cards):
        if not each.card or each.revoke or each.seat is not leaders[count // 4].after(count % 4):
            return
        if count % 4 == 3:
            cards, tricks = table_record.cards[: count + 1], table_record.tricks
            if replace(table_record, cards=cards, stated_tricks=tricks).tricks_fault():
                return
        yield each.card
