"""Reads and writes PBN's tables, including the three forms of makeable contracts."""

import re
from collections.abc import Iterator, Mapping, Sequence

from appliance.bridge.contracts import BOOK, Strain
from appliance.bridge.makeable import CELLS, Makeable, Par
from appliance.bridge.records import Tag
from appliance.errors import InvalidError
from appliance.messages import Message

MAKEABLE_TAGS = ("doubledummytricks", "optimumresulttable", "ability")
_Counts = tuple[int | None, ...]
_CELL = re.compile(r'"(?:\\.|[^"\\])*"|\S+')


def rows_of(table: Tag) -> Iterator[dict[str, str]]:
    """Yields a table's rows by column name, without quotation marks. A dash becomes empty."""
    names = [each.partition("\\")[0].strip("+- ") for each in table.value.split(";")]
    cells = ["" if c == "-" else c.strip('"') for row in table.rows for c in _CELL.findall(row)]
    for start in range(0, len(cells), len(names)):
        yield dict(zip(names, cells[start : start + len(names)], strict=False))


def table(name: str, rows: Sequence[Mapping[str, object]]) -> Tag:
    """Returns a table tag that holds the rows. The first row decides its columns."""
    cells = [{k: "-" if v is None else str(v) for k, v in row.items()} for row in rows]
    widths = {column: max(len(row[column]) for row in cells) for column in cells[0]}
    heading = ";".join(f"{column}\\{width}R" for column, width in widths.items())
    lines = (" ".join(row[column].rjust(widths[column]) for column in widths) for row in cells)
    return Tag(name, heading, tuple(lines))


def makeable_in(tags: Mapping[str, Tag]) -> Makeable | None:
    """Returns a game's makeable contracts, if it has any. Refuses tables that disagree.

    `tags` are keyed by their names in lower case.
    """
    readers = zip(MAKEABLE_TAGS, (_digits, _listed, _counts_from_ability), strict=True)
    given = (reader(tags[name]) for name, reader in readers if name in tags)
    tables = {made for counts in given if counts and (made := _without_placeholders(counts))}
    if len(tables) > 1:
        raise InvalidError(Message("Its tables of makeable contracts disagree, so none was used."))
    return next(iter(tables), None)


def makeable_tags(makeable: Makeable, par: Par | None) -> Iterator[Tag]:
    """Yields the tags that give a deal's makeable contracts and its par score."""
    if makeable.exact:
        yield Tag("DoubleDummyTricks", str(makeable))
    if par:
        yield Tag("OptimumScore", f"NS {par.score}")
    yield table(
        "OptimumResultTable",
        [
            {"Declarer": seat, "Denomination": strain, "Result": makeable.tricks(seat, strain)}
            for seat, strain in CELLS
        ],
    )


def _without_placeholders(counts: _Counts) -> Makeable | None:
    """Returns the makeable contracts, without any trick counts that may be placeholders.

    Dealmaster Pro writes 1 for any count under seven, and others write 0. So a table with nothing
    from two to six is believed only as far as its contracts make.
    """
    if not any(2 <= (each or 0) <= BOOK for each in counts):
        counts = tuple(each if (each or 0) > BOOK else None for each in counts)
    return Makeable(counts) if any(counts) else None


def _digits(tag: Tag) -> _Counts | None:
    sound = re.fullmatch("[0-9a-d]{20}", tag.value.lower())
    return Makeable.parse(tag.value).counts if sound else None


def _counts_from_ability(tag: Tag) -> _Counts | None:
    seats = dict(re.findall(r"([NESW]):(\w{5})", tag.value.upper()))
    return _digits(tag._replace(value="".join(seats.get(each, "") for each in "NSEW")))


def _listed(tag: Tag) -> _Counts | None:
    counts: dict[tuple[str, str], int | None] = {}
    for row in rows_of(tag):
        strain, result = row.get("Denomination", "").upper(), row.get("Result", "?")
        if re.fullmatch("|0?[0-9]|1[0-3]", result):
            cell = row.get("Declarer", "").upper(), Strain.NOTRUMP if strain == "N" else strain
            counts[cell] = int(result) if result else None
    return tuple(counts[cell] for cell in CELLS) if counts.keys() >= set(CELLS) else None
