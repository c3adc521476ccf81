"""The JSON for a deal's diagram, with its auctions and play."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import BaseModel, Field

from appliance.bridge import boards, links, play
from appliance.bridge.contracts import Strain
from appliance.bridge.deals import SPADES_FIRST, Deal
from appliance.bridge.makeable import Par
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat, Side
from appliance.bridge.table_record import TableRecord
from appliance.messages import Message
from appliance.model.results.deals import DealtBoard
from appliance.views.pairs_and_boards import BoardView, board_view


class CallView(BaseModel):
    seat: Seat
    call: str = Field(examples=["Pass", "X", "XX", "1NT"])
    note: str | None


class CardView(BaseModel):
    seat: Seat
    card: str | None = Field(description="Null if it was not recorded")
    won: dict[Side, int] = Field(description="Tricks, once it has been played")


class TableRecordView(BaseModel):
    title: Message
    contract: str | None
    declarer: Seat | None
    tricks: int | None
    calls: list[CallView]
    cards: list[CardView]
    irregularities: list[Message]
    link: str = Field(description="Empty if the deal is not known. Tricks come only with play")


class ParContractView(BaseModel):
    contract: str
    by: str
    tricks: int


class ParView(BaseModel):
    score: int = Field(description="North-South's")
    contracts: list[ParContractView]


class DealView(BoardView):
    hands: dict[Seat, list[str]] = Field(description="The ranks in each suit, from spades down")
    makeable: dict[Seat, list[int | None]] | None = Field(
        description="The highest level that makes, from clubs up to no trumps"
    )
    par: ParView | None
    link: str = Field(description="To follow `/deal`")
    stories: list[TableRecordView]


def deal_view(
    board: int, dealt: DealtBoard, tables: Iterable[tuple[Message, TableRecord]]
) -> DealView:
    """Returns a deal with its analysis. `tables` has each table's record with its title."""
    record, makeable = Record.for_board(board, dealt.deal, dealt.makeable), dealt.makeable
    return DealView(
        **vars(board_view(board)),
        hands={seat: [dealt.deal.holding(seat, suit) for suit in SPADES_FIRST] for seat in Seat},
        makeable={s: [makeable.level(s, x) for x in Strain] for s in Seat} if makeable else None,
        par=record.par and _par(record.par),
        link=links.write(record),
        stories=[table_record_view(board, dealt.deal, *each) for each in tables],
    )


def _par(par: Par) -> ParView:
    contracts = [ParContractView(contract=str(c), by=by, tricks=n) for c, by, n in par.contracts]
    return ParView(score=par.score, contracts=contracts)


def table_record_view(
    board: int, deal: Deal | None, title: Message, table_record: TableRecord
) -> TableRecordView:
    """Returns one table's auction and play, with a link if the deal or the whole play is known."""
    declared, link = table_record.declared, ""
    if not deal and (shown := play.deal_shown_by(table_record.cards)):
        deal = None if table_record.fault(shown) else shown
    if deal:
        # With no play, the link is in the plain form that every release of the viewer opens.
        linked = table_record if table_record.cards else replace(table_record, stated_tricks=None)
        link = links.write(replace(Record.for_board(board, deal), table_record=linked))
    trumps = declared.contract.strain if declared else Strain.NOTRUMP
    winners = play.known_winners(table_record.cards, trumps)
    return TableRecordView(
        title=title,
        contract=declared and str(declared.contract),
        declarer=declared and declared.declarer,
        tricks=table_record.tricks,
        calls=[
            CallView(seat=e.seat, call=e.call, note=e.annotation.note) for e in table_record.calls
        ],
        cards=[
            CardView(
                seat=each.seat,
                card=str(each.card) if each.card else None,
                won={side: sum(e.side is side for e in winners[: played // 4]) for side in Side},
            )
            for played, each in enumerate(table_record.cards, 1)
        ],
        irregularities=list(table_record.irregularities(boards.dealer(board))),
        link=link,
    )
