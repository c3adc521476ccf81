"""How deals, auctions and play are stored. These keys are the data format: only add to them."""

from typing import Any

from appliance.bridge.auction import Annotation, Call, Declared
from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.bridge.play import PlayedCard
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.model.results.deals import DealtBoard

_Json = dict[str, Any]


def dealt_json(dealt: DealtBoard) -> _Json:
    return {
        "holders": dealt.deal.holders,
        "makeable": dealt.makeable and str(dealt.makeable),
        "source": dealt.source,
        "stories": [table_record_json(each) for each in dealt.stories],
        "vouched": dealt.vouched,
    }


def dealt(stored: _Json) -> DealtBoard:
    return DealtBoard(
        Deal(stored["holders"]),
        stored["makeable"] and Makeable.parse(stored["makeable"]),
        stored["source"],
        tuple(map(table_record, stored["stories"])),
        stored["vouched"],
    )


def calls_json(made: tuple[Call, ...]) -> list[Any]:
    """Returns the JSON for calls, without a commentator's remarks, which may name players."""
    return [[each.seat, each.call, each.insufficient, each.annotation.note] for each in made]


def calls(stored: list[Any]) -> tuple[Call, ...]:
    return tuple(Call(Seat(seat), call, low, Annotation(note)) for seat, call, low, note in stored)


def table_record_json(record: TableRecord) -> _Json:
    return {
        "calls": calls_json(record.calls),
        "cards": [[each.seat, each.card and str(each.card), each.revoke] for each in record.cards],
        "contract": record.stated and [str(record.stated.contract), record.stated.declarer],
        "tricks": record.stated_tricks,
        "dummy_declares": record.dummy_declares,
    }


def table_record(stored: _Json) -> TableRecord:
    stated = stored["contract"]
    return TableRecord(
        calls(stored["calls"]),
        tuple(
            PlayedCard(Seat(s), card and Card.parse(card), bad) for s, card, bad in stored["cards"]
        ),
        stated and Declared(Contract.parse(stated[0]), Seat(stated[1])),
        stored["tricks"],
        dummy_declares=stored["dummy_declares"],
    )
