"""Writes PBN 2.1, or its narrative form, in which every tag comes in the order of events."""

from collections.abc import Iterable, Iterator

from appliance import __version__
from appliance.bridge.records import Record, Tag
from appliance.formats.deals import pbn_moves, pbn_tables
from appliance.formats.deals.pbn_text import quoted

_PLAYERS = ("West", "North", "East", "South")
_REQUIRED = (
    *("Event", "Site", "Date", "Board", *_PLAYERS, "Dealer", "Vulnerable", "Deal"),
    *("Scoring", "Declarer", "Contract", "Result"),
)
_BEFORE_PLAY = (
    *("Event", "Site", "Date", "Scoring", "Board", "Dealer", "Vulnerable", "Deal"),
    *("Round", "Section", "Room", "Table", *_PLAYERS),
)


def standard(records: Iterable[Record]) -> bytes:
    """Returns the records as a PBN 2.1 file in export format."""
    games = []
    for record in records:
        tags = _tags(record)
        lines = [line for name in _REQUIRED for line in _lines(_pop_tag(tags, name, required=True))]
        lines += map(pbn_moves.braced, record.comments)
        rest = sorted(tags, key=lambda each: (bool(each.rows), each.name))
        lines += (line for each in rest if not each.rows for line in _lines(each))
        lines += [*_auction(record), *_play(record, narrative=False)]
        games.append(lines + [line for each in rest if each.rows for line in _lines(each)])
    return _file(["% PBN 2.1", "% EXPORT"], games)


def narrative(records: Iterable[Record]) -> bytes:
    """Returns the records as a PBN file whose tags and cards are in the order of events."""
    games = []
    for record in records:
        tags = _tags(record)
        lines = [line for name in _BEFORE_PLAY for line in _lines(_pop_tag(tags, name))]
        lines += [*map(pbn_moves.braced, record.comments), *_auction(record)]
        lines += (
            line for name in ("Contract", "Declarer") for line in _lines(_pop_tag(tags, name))
        )
        lines += _play(record, narrative=True)
        lines += (line for name in ("Result", "Score") for line in _lines(_pop_tag(tags, name)))
        games.append(lines + [line for each in tags for line in _lines(each)])
    return _file(["% Narrative form: each trick is in the order of play, after its leader."], games)


def _file(heading: list[str], games: list[list[str]]) -> bytes:
    """Encodes the games in PBN's own ISO-8859-1, or in UTF-8 if some character needs it."""
    body = "\n\n".join("\n".join(each) for each in games)
    charset = "ISO-8859-1" if max(body, default="") <= "\xff" else "UTF-8"
    heading += [
        f"%Content-type: text/x-pbn; charset={charset}",
        f"%Creator: Trickbox {__version__}",
    ]
    return "\n".join([*heading, body, ""]).replace("\n", "\r\n").encode(charset)


def _tags(record: Record) -> list[Tag]:
    """Returns a record's own tags, and those that can be worked out and that it lacks."""
    table_record, declared = record.table_record, record.table_record.declared
    score = table_record.ns_score(record.vulnerable)
    swapped_mark = "^" if table_record.dummy_declares else ""
    values = {
        "Board": record.board,
        "Dealer": record.dealer,
        "Vulnerable": record.vulnerable,
        "Deal": record.deal.to_pbn(record.dealer),
        "Contract": declared.contract if declared else "Pass" if table_record.passed_out else None,
        "Declarer": declared and f"{swapped_mark}{declared.declarer}",
        "Result": table_record.tricks,
        "Score": None if score is None else f"NS {score}",
    }
    ours = [Tag(name, str(value)) for name, value in values.items() if value is not None]
    if record.makeable:
        ours += pbn_tables.makeable_tags(record.makeable, record.par)
    own = {each.name.lower() for each in record.tags}
    return [*record.tags, *(each for each in ours if each.name.lower() not in own)]


def _pop_tag(tags: list[Tag], name: str, required: bool = False) -> Tag | None:
    for each in tags:
        if each.name.lower() == name.lower():
            tags.remove(each)
            return each
    return Tag(name, "") if required else None


def _lines(tag: Tag | None) -> list[str]:
    return [f"[{tag.name} {quoted(tag.value)}]", *tag.rows] if tag else []


def _auction(record: Record) -> Iterator[str]:
    table_record = record.table_record
    if table_record.calls or table_record.no_more_calls:
        notes: list[str] = []
        rows = pbn_moves.auction_rows(
            record.dealer, table_record.calls, table_record.no_more_calls, notes
        )
        yield from _section(Tag("Auction", record.dealer, tuple(rows)), notes)


def _play(record: Record, narrative: bool) -> Iterator[str]:
    table_record, declared = record.table_record, record.table_record.declared
    if declared and (table_record.cards or table_record.no_more_cards):
        notes: list[str] = []
        if narrative:
            value = declared.contract.strain[0]
            rows = pbn_moves.narrative_rows(table_record.cards, table_record.no_more_cards, notes)
        else:
            value = declared.declarer.after()
            rows = pbn_moves.column_rows(
                table_record.cards, declared, table_record.no_more_cards, notes
            )
        yield from _section(Tag("Play", value, tuple(rows)), notes)


def _section(tag: Tag, notes: list[str]) -> Iterator[str]:
    yield from _lines(tag)
    for number, note in enumerate(notes, 1):
        yield from _lines(Tag("Note", f"{number}:{note}"))
