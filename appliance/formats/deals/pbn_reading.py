"""Reads PBN as programs really write it, and its narrative form."""

import re
from dataclasses import replace

from appliance.bridge import auction
from appliance.bridge.auction import Declared
from appliance.bridge.boards import Vulnerability
from appliance.bridge.contracts import Contract
from appliance.bridge.deals import Deal
from appliance.bridge.records import Record, Tag
from appliance.bridge.seats import Seat
from appliance.bridge.stories import Story
from appliance.errors import InvalidError
from appliance.formats import limits
from appliance.formats.deals import pbn_moves, pbn_tables, pbn_text
from appliance.formats.deals.found import Found, board_number, on_board
from appliance.formats.deals.pbn_text import Comment, Entry, Game

_VULNERABLE = {
    **dict.fromkeys(("NONE", "LOVE", "-", "0", "O", "NIL"), Vulnerability.NONE),
    **dict.fromkeys(("ALL", "BOTH"), Vulnerability.ALL),
    **dict.fromkeys(("NS", "N-S", "N/S"), Vulnerability.NS),
    **dict.fromkeys(("EW", "E-W", "E/W"), Vulnerability.EW),
}
_SECTIONS = ("auction", "play")
_UNDERSTOOD = ("board", "dealer", "vulnerable", "deal", *_SECTIONS, *pbn_tables.MAKEABLE_TAGS)


def read(text: str) -> Found:
    found = Found()
    latest: dict[int, Record] = {}
    board = 0
    for count, game in enumerate(pbn_text.games(text), 1):
        if count > limits.MOST_DEALS:
            raise InvalidError(f"A PBN file can have at most {limits.MOST_DEALS:,} deals.")
        values = {each.key: each.value for each in game if each.value not in ("", "?")}
        if not values.keys() & {"deal", "board"}:
            continue
        board = board_number(values["board"]) if "board" in values else board + 1
        with on_board(board):
            if re.search("[2-9akqjt]", values.get("deal", ""), re.IGNORECASE):
                latest[board] = Record.of(board, Deal.parse(values["deal"]))
            if board in latest:  # one that is played again need not repeat its cards
                latest[board] = _conditions(latest[board], values)
                found.records.append(_record(latest[board], game, values, found))
            else:
                found.warnings.append(f"Board {board} has no cards.")
    return found


def _conditions(record: Record, values: dict[str, str]) -> Record:
    dealer = values.get("dealer", record.dealer).upper()
    vulnerable = values.get("vulnerable", record.vulnerable).upper()
    if dealer[0] not in tuple(Seat):
        raise InvalidError(f'"{dealer[:20]}" is not a dealer.')
    if vulnerable not in _VULNERABLE:
        raise InvalidError(f'"{vulnerable[:20]}" is not a vulnerability.')
    return replace(record, dealer=Seat(dealer[0]), vulnerable=_VULNERABLE[vulnerable])


def _record(record: Record, game: Game, values: dict[str, str], found: Found) -> Record:
    tags = {each.key: Tag(each.name, each.value, each.rows) for each in game}
    story, makeable = Story(), None
    try:
        story = _story(game, values, record.dealer)
    except InvalidError as error:
        found.unread.append(f"Board {record.board}: {error}")
    try:
        makeable = pbn_tables.makeable_in(tags)
    except InvalidError as error:
        found.warnings.append(f"Board {record.board}: {error}")
    taken = {*_UNDERSTOOD}
    if story.declared or story.passed_out:
        taken |= {"contract", "declarer"}
    if story.tricks is not None:
        taken.add("result")
    if story.calls or story.cards:
        taken.add("note")
    pieces = (piece for each in game if each.key not in _SECTIONS for piece in each.section)
    return replace(
        record,
        story=story,
        makeable=makeable,
        tags=tuple(Tag(e.name, e.value, e.rows) for e in game if e.key not in taken and e.value),
        comments=tuple(each.text for each in pieces if isinstance(each, Comment) and each.text),
    )


def _story(game: Game, values: dict[str, str], dealer: Seat) -> Story:
    contract, declarer = values.get("contract", "").upper(), values.get("declarer", "").upper()
    story = Story(
        stated_passed_out=contract in ("PASS", "P", "AP"), dummy_declares=declarer[:1] == "^"
    )
    if entry := _entry(game, "auction"):
        calls, ended = pbn_moves.read_calls(entry, _notes(game, entry), dealer)
        story = replace(story, calls=calls, no_more_calls=ended)
    playing = _entry(game, "play")
    if contract.strip("-") and not story.stated_passed_out:
        seat = declarer.lstrip("^")[:1] or _implied_declarer(story, playing)
        if seat in tuple(Seat):
            story = replace(story, stated=Declared(Contract.parse(contract[:20]), Seat(seat)))
    if playing:
        cards, ended = pbn_moves.read_cards(playing, _notes(game, playing), story.declared)
        story = replace(story, cards=cards, no_more_cards=ended)
    if story.declared and "result" in values:
        story = replace(story, stated_tricks=_tricks(values["result"], story.declared.declarer))
    return story


def _implied_declarer(story: Story, playing: Entry | None) -> str:
    if auction.is_over(story.calls) and story.declared:
        return story.declared.declarer
    if playing and playing.rows:
        named = re.match(r"\s*([NESW]):", playing.rows[0])
        leader = named[1] if named else playing.value.upper()
        return Seat(leader).after(3) if leader in tuple(Seat) else ""
    return ""


def _tricks(result: str, declarer: Seat) -> int | None:
    """`9`, `NS 9` or `EW 4`. One with a caret is a director's, and is passed on as it stands."""
    given = re.match(r"(?:(NS|EW) *)?(1[0-3]|0?[0-9])\b", result.upper())
    if not given:
        return None
    return 13 - int(given[2]) if given[1] == declarer.side.other else int(given[2])


def _entry(game: Game, key: str) -> Entry | None:
    return next((each for each in game if each.key == key and each.rows), None)


def _notes(game: Game, section: Entry) -> dict[str, str]:
    """The auction and the play each number their own, so the nearest after the section wins."""
    at = game.index(section)
    notes = (each.value.partition(":") for each in game[at:] + game[:at] if each.key == "note")
    return {number.strip(): text.strip() for number, _, text in reversed(list(notes))}
