"""Reads what a PBN game says besides its deal: the auction, play, result, tables and comments."""

import re
from dataclasses import replace

from appliance.bridge import auction
from appliance.bridge.auction import Declared
from appliance.bridge.contracts import Contract
from appliance.bridge.records import Record, Tag
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.errors import InvalidError
from appliance.formats.deals import pbn_moves, pbn_tables
from appliance.formats.deals.found import DealWarning, ParsedDeals
from appliance.formats.deals.pbn_games import Game
from appliance.formats.deals.pbn_text import Comment, PbnEntry

_SECTIONS = ("auction", "play")
_UNDERSTOOD = ("board", "dealer", "vulnerable", "deal", *_SECTIONS, *pbn_tables.MAKEABLE_TAGS)


def with_game_details(record: Record, game: Game, found: ParsedDeals) -> Record:
    """Adds the rest of a game to the record of its deal, and notes any faults in `found`."""
    entries, values = game.entries, game.values
    tags = {each.key: Tag(each.name, each.value, each.rows) for each in entries}
    table_record, makeable = TableRecord(), None
    try:
        table_record = _table_record(entries, values, record.dealer)
    except InvalidError as error:
        found.unread.append(DealWarning.about_board(record.board, error.message))
    try:
        makeable = pbn_tables.makeable_in(tags)
    except InvalidError as error:
        found.warnings.append(DealWarning.about_board(record.board, error.message))
    taken = {*_UNDERSTOOD}
    if table_record.declared or table_record.passed_out:
        taken |= {"contract", "declarer"}
    if table_record.tricks is not None:
        taken.add("result")
    if table_record.calls or table_record.cards:
        taken.add("note")
    pieces = (piece for each in entries if each.key not in _SECTIONS for piece in each.section)
    return replace(
        record,
        table_record=table_record,
        makeable=makeable,
        tags=tuple(Tag(e.name, e.value, e.rows) for e in entries if e.key not in taken and e.value),
        comments=tuple(each.text for each in pieces if isinstance(each, Comment) and each.text),
    )


def _table_record(game: list[PbnEntry], values: dict[str, str], dealer: Seat) -> TableRecord:
    contract, declarer = values.get("contract", "").upper(), values.get("declarer", "").upper()
    table_record = TableRecord(
        stated_passed_out=contract in ("PASS", "P", "AP"), dummy_declares=declarer[:1] == "^"
    )
    if entry := _entry(game, "auction"):
        calls, ended = pbn_moves.read_calls(entry, _notes(game, entry), dealer)
        table_record = replace(table_record, calls=calls, no_more_calls=ended)
    playing = _entry(game, "play")
    if contract.strip("-") and not table_record.stated_passed_out:
        seat = declarer.lstrip("^")[:1] or _implied_declarer(table_record, playing)
        if seat in tuple(Seat):
            table_record = replace(
                table_record, stated=Declared(Contract.parse(contract[:20]), Seat(seat))
            )
    if playing:
        cards, ended = pbn_moves.read_cards(playing, _notes(game, playing), table_record.declared)
        table_record = replace(table_record, cards=cards, no_more_cards=ended)
    if table_record.declared and "result" in values:
        table_record = replace(
            table_record, stated_tricks=_tricks(values["result"], table_record.declared.declarer)
        )
    return table_record


def _implied_declarer(table_record: TableRecord, playing: PbnEntry | None) -> str:
    if auction.is_over(table_record.calls) and table_record.declared:
        return table_record.declared.declarer
    if playing and playing.rows:
        named = re.match(r"\s*([NESW]):", playing.rows[0])
        leader = named[1] if named else playing.value.upper()
        return Seat(leader).after(3) if leader in tuple(Seat) else ""
    return ""


def _tricks(result: str, declarer: Seat) -> int | None:
    """Returns declarer's tricks from a Result such as `9`, `NS 9` or `EW 4`.

    A result with a caret is a director's. It gives None, so that its tag is passed on unchanged.
    """
    given = re.match(r"(?:(NS|EW) *)?(1[0-3]|0?[0-9])\b", result.upper())
    if not given:
        return None
    return 13 - int(given[2]) if given[1] == declarer.side.other else int(given[2])


def _entry(game: list[PbnEntry], key: str) -> PbnEntry | None:
    return next((each for each in game if each.key == key and each.rows), None)


def _notes(game: list[PbnEntry], section: PbnEntry) -> dict[str, str]:
    """Returns the footnotes for an Auction or Play section, by number.

    Each section numbers its own, so the nearest note after the section wins.
    """
    at = game.index(section)
    notes = (each.value.partition(":") for each in game[at:] + game[:at] if each.key == "note")
    return {number.strip(): text.strip() for number, _, text in reversed(list(notes))}
