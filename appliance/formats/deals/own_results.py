"""Writes one contestant's boards as PBN or LIN: each deal, with the result at their table."""

from collections.abc import Iterator
from dataclasses import replace

from appliance.bridge.auction import Declared
from appliance.bridge.play import PlayedCard
from appliance.bridge.records import Record, Tag
from appliance.bridge.seats import Side
from appliance.bridge.table_record import TableRecord
from appliance.formats.deals import lin, pbn_writing
from appliance.formats.deals.recorded_tables import table_tags
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import PassedOut, Points, lead_fits
from appliance.model.results.scoring_methods import Unit
from appliance.scoring.figures import brief, rounded_share
from appliance.scoring.insights.own_boards import OwnBoard, OwnResult
from appliance.views.evening.whole_evening import WholeEvening


def as_pbn(evening: WholeEvening, contestant: EntrantId) -> bytes:
    return pbn_writing.standard(_records(evening, contestant))


def as_lin(evening: WholeEvening, contestant: EntrantId) -> bytes:
    return lin.write(list(_records(evening, contestant)))


def _records(evening: WholeEvening, contestant: EntrantId) -> Iterator[Record]:
    """Yields a record for each result whose deal is known. A team has two for each board."""
    publication = evening.publication
    for board in evening.boards_of[contestant]:
        for own in board.results:
            if own.record:
                about = table_tags(publication, own.result)
                tags = (*about, *_scores(board, own, publication.scored.unit))
                yield replace(own.record, tags=tags, table_record=_table_record(evening, own))


def _scores(board: OwnBoard, own: OwnResult, unit: Unit) -> Iterator[Tag]:
    """Yields the score where there is no contract to give it, and what the board was worth."""
    if isinstance(own.result.ns_outcome, Points) and own.result.points is not None:
        yield Tag("Score", f"{Side.NS} {own.result.points}")
    if board.percent is not None:
        yield Tag("ScorePercentage", f"{own.side} {brief(rounded_share(board.percent))}")
    elif board.figure is not None and unit is Unit.IMPS:
        yield Tag("ScoreIMP", f"{own.side} {brief(board.figure)}")


def _table_record(evening: WholeEvening, own: OwnResult) -> TableRecord:
    """Returns the table's own record, filled out with the contract, lead and tricks entered."""
    recorded = evening.table_record(own.result)
    played = own.played
    if played is None:
        passed_out = isinstance(own.result.ns_outcome, PassedOut) and not own.result.ruled
        return recorded or TableRecord(stated_passed_out=passed_out)
    stated = Declared(played.contract, played.declarer)
    record = recorded or TableRecord(stated=stated, stated_tricks=played.tricks)
    if own.record and not record.cards and lead_fits(played, own.record.deal):
        lead = PlayedCard(played.declarer.after(), played.lead)
        return replace(record, cards=(lead,), no_more_cards=True)
    return record
