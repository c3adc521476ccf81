"""Makes the JSON for one contestant's boards, and for the detail of one of them."""

from collections.abc import Sequence

from appliance.bridge.seats import Side
from appliance.bridge.table_record import TableRecord
from appliance.messages import NO_MESSAGE, Message
from appliance.model.people.person import People
from appliance.model.phrases import ordinal
from appliance.model.results.entrants import EntrantId
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.session import Session
from appliance.scoring.figures import amount, rounded
from appliance.scoring.insights.one_result import result_insights
from appliance.scoring.insights.own_boards import OwnBoard, OwnResult
from appliance.scoring.rankings.rankings import Standing
from appliance.views.deals import table_record_view
from appliance.views.evening.schemas import BoardDetail, CardBoard, CardResult, ResultDetail
from appliance.views.outcomes import outcome_view
from appliance.views.pairs_and_boards import board_percent, figure


def contestant_numbers(session: Session, pair: EntrantId) -> list[str]:
    """Returns the numbers of the cards that a pair's result goes on."""
    contestants = session.section_of[pair].layout.plays_for(pair)
    return [session.entrants[each].number for each in contestants]


def score_words(standing: Standing, unit: Unit) -> Message:
    """Returns a contestant's total, such as `56.25%` or `+12 IMPs`."""
    if standing.percent is not None:
        return Message("{percent}%", percent=rounded(standing.percent))
    if not standing.total.comparable:
        return NO_MESSAGE
    return amount(standing.score, unit)


def place_words(standing: Standing) -> Message:
    """Returns a contestant's place, such as `3rd` or `equal 11th`."""
    number = standing.place.number
    if number is None:
        return NO_MESSAGE
    place = ordinal(number)
    if standing.place.tied:
        # Translators: A shared place, as in "equal 3rd".
        return Message("equal {place}", place=place)
    return place


def card_board(session: Session, own: OwnBoard, people: People | None = None) -> CardBoard:
    """Returns one board of a card. With `people`, each of a team's results names its players."""
    return CardBoard(
        board=own.board,
        round=own.round,
        results=[_card_result(session, each, people) for each in own.results],
        figure=figure(own.figure),
        percent=board_percent(own.percent),
        above_average=figure(own.above_average),
    )


def board_detail(
    own: OwnBoard, working: Sequence[Message], records: Sequence[TableRecord | None]
) -> BoardDetail:
    """Returns a board's detail. `records` has the auction and play of each of its results."""
    results = [_result_detail(*each) for each in zip(own.results, records, strict=True)]
    return BoardDetail(results=results, working=list(working))


def _players(session: Session, own: OwnResult, side: Side, people: People | None) -> Message:
    if people is None or not session.rules.kind.has_squads:
        return NO_MESSAGE
    pair = own.result.entrant(side)
    seated = session.section_of[pair].people_in(pair, own.result.round or 1)
    return Message.joined((Message.verbatim(people[e].name) for e in seated if e), " & ")


def _card_result(session: Session, own: OwnResult, people: People | None) -> CardResult:
    opponents = own.result.entrant(own.side.other)
    return CardResult(
        side=own.side,
        opponents=[] if own.result.one_sided else contestant_numbers(session, opponents),
        outcome=outcome_view(own.result),
        score=own.points,
        as_dealt=own.as_dealt,
        players=_players(session, own, own.side, people),
        opposing_players=NO_MESSAGE
        if own.result.one_sided
        else _players(session, own, own.side.other, people),
    )


def _result_detail(own: OwnResult, record: TableRecord | None) -> ResultDetail:
    deal = own.record.deal if own.record else None
    view = table_record_view(own.result.board, deal, NO_MESSAGE, record) if record else None
    return ResultDetail(side=own.side, insights=result_insights(own), record=view)
