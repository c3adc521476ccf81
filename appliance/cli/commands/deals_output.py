"""Formats a board's record as text for a terminal, or as JSON for another program."""

from collections.abc import Iterator

from appliance.bridge import links, play
from appliance.bridge.contracts import Strain
from appliance.bridge.deals import SPADES_FIRST
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat, Side

_COLUMN = 18


def as_json(record: Record) -> dict[str, object]:
    """Returns the record as JSON values, leaving out whatever is not known."""
    table_record, makeable = record.table_record, record.makeable
    declared = table_record.declared
    contract = "Pass" if table_record.passed_out else None
    if declared:
        contract = str(declared.contract)
    fault = table_record.fault(record.deal)
    known = {
        "auction": [{"seat": each.seat, "call": each.call} for each in table_record.calls] or None,
        "contract": contract,
        "declarer": declared and declared.declarer,
        "play": [{"seat": e.seat, "card": e.card and e.card.suit_first} for e in table_record.cards]
        or None,
        "tricks": table_record.tricks,
        "ns_score": table_record.ns_score(record.vulnerable),
        "fault": str(fault) if fault else None,
        "makeable": makeable and {s: {x: makeable.tricks(s, x) for x in Strain} for s in Seat},
        "par": record.par and record.par.score,
        "turned_from": record.turn and record.turn._asdict(),
    }
    return {
        "board": record.board,
        "dealer": record.dealer,
        "vulnerable": record.vulnerable,
        "deal": str(record.deal),
        **{key: value for key, value in known.items() if value is not None},
    }


def with_link(record: Record, viewer: str) -> dict[str, object]:
    """Returns the record as JSON values, with a link that opens it in `viewer`."""
    return {**as_json(record), "link": viewer + links.write(record)}


def lines(record: Record) -> Iterator[str]:
    """Yields the deal's diagram, then any auction, play, makeable contracts and par."""
    heading = record.turn.words if record.turn else f"Board {record.board}."
    yield f"{heading} Dealer {record.dealer.word}. {record.vulnerable.words}."
    for row in ((None, Seat.NORTH), (Seat.WEST, None, Seat.EAST), (None, Seat.SOUTH)):
        for suit in SPADES_FIRST:
            held = (f"{suit} {record.deal.holding(s, suit) or '-'}" if s else "" for s in row)
            yield "".join(each.ljust(_COLUMN) for each in held).rstrip()
    yield from _table_record_lines(record)
    if makeable := record.makeable:
        yield "Makeable " + "".join(f"{strain:>3}" for strain in Strain)
        for seat in (*Side.NS.seats, *Side.EW.seats):
            yield f"{seat.word:<9}" + "".join(
                f"{makeable.level(seat, s) or '-':>3}" for s in Strain
            )
    if par := record.par:
        contracts = (f"{each.contract}{each.margin} by {each.by}" for each in par.contracts)
        yield f"Par NS {par.score}: {', '.join(contracts) or 'passed out'}"


def _table_record_lines(record: Record) -> Iterator[str]:
    table_record = record.table_record
    if table_record.calls:
        yield "Auction: " + " ".join(f"{each.seat}:{each.call}" for each in table_record.calls)
    if table_record.declared or table_record.passed_out:
        yield f"Contract: {table_record.declared or 'passed out'}"
    for number, trick in enumerate(play.tricks(table_record.cards), 1):
        cards = " ".join(each.card.suit_first if each.card else "-" for each in trick)
        yield f"{number:>4}. {trick[0].seat}: {cards}"
    if table_record.tricks is not None:
        yield f"Result: {table_record.tricks} tricks, NS {table_record.ns_score(record.vulnerable)}"
    if not table_record.fault(record.deal):
        yield from map(str, table_record.irregularities(record.dealer))
