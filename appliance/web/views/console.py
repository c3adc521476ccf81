"""A session as the director sees it."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.club import claims, publishing, results
from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.model.history import Kind, Referral
from appliance.model.plan import Sitting
from appliance.model.progress import Pace, progress
from appliance.model.session import Details
from appliance.web.views.movements import MovementChoice
from appliance.web.views.outcomes import AnyOutcome, outcome_view
from appliance.web.views.scores import (
    BoardView,
    PairView,
    RankingView,
    board_view,
    figure,
    pair_view,
    ranking_views,
)


class SessionListing(BaseModel):
    id: str
    details: Details
    closed: bool
    tonight: bool
    awaits_director: bool


class StartingPair(PairView):
    table: int
    side: Side


class Cell(BaseModel):
    round: int
    table: int
    due: int
    missing: list[int]
    pace: Pace


class BoardCount(BaseModel):
    board: int
    due: int
    entered: int


class ReferralView(BaseModel):
    id: str
    table: int | None
    round: int | None
    board: int
    reason: str
    outcome: AnyOutcome
    score: int | None
    standing: AnyOutcome | None = Field(description="The result that stands meanwhile")
    standing_score: int | None
    usable: bool


class MovementInPlay(MovementChoice):
    name: str


class SessionView(BaseModel):
    id: str
    details: Details
    closed: bool
    tonight: bool
    tables: float
    movement: MovementInPlay | None
    pairs: list[StartingPair]
    phones: list[int] = Field(description="The tables that have one")
    phone_log: list[str]
    cells: list[Cell]
    boards: list[BoardCount]
    referrals: list[ReferralView]
    top: int = Field(description="The most matchpoints on a board, so far")
    ranking: list[RankingView]
    missing_for_ecats: list[str]
    club_details_differ: bool = Field(description="From the club's settings as they are now")


class PlayView(BoardView):
    """One line of a traveller, with or without its result."""

    round: int
    table: int
    ns: str
    ew: str
    revision: str | None
    outcome: AnyOutcome | None
    score: int | None
    ns_matchpoints: float | None
    ew_matchpoints: float | None


def session_view(club: Club, ledger: Ledger) -> SessionView:
    session, layout, people = ledger.session, ledger.section.layout, club.people
    sittings = progress(ledger.section)
    boards: dict[int, list[bool]] = {}
    for each in sittings:
        for board in each.sitting.plays:
            boards.setdefault(board, []).append(board not in each.missing)
    return SessionView(
        id=session.id,
        details=session.details,
        closed=session.closed,
        tonight=club.is_tonight(session.id),
        tables=layout.size,
        movement=_movement(ledger),
        pairs=[
            StartingPair(**vars(pair_view(ledger, people, each.id)), **each.start._asdict())
            for each in layout.entrants
            if each.start
        ],
        phones=sorted(ledger.holders),
        phone_log=claims.changes_of_phone(club, session.id),
        cells=[
            Cell(
                round=each.sitting.round,
                table=each.sitting.table,
                due=len(each.sitting.plays),
                missing=list(each.missing),
                pace=each.pace,
            )
            for each in sittings
        ],
        boards=[
            BoardCount(board=board, due=len(lines), entered=sum(lines))
            for board, lines in sorted(boards.items())
        ],
        referrals=[_referral(ledger, id, each) for id, each in ledger.referrals.items()],
        top=ledger.scored.travellers.top,
        ranking=ranking_views(ledger, people),
        missing_for_ecats=publishing.missing_for_ecats(ledger),
        club_details_differ=session.club != club.settings.club,
    )


def play_views(
    ledger: Ledger, board: int | None, round: int | None, table: int | None
) -> list[PlayView]:
    plan = ledger.section.layout.plan
    return [
        _play(ledger, sitting, each)
        for sitting in (plan.sittings if plan else ())
        if round in (None, sitting.round) and table in (None, sitting.table)
        for each in sitting.plays
        if board in (None, each)
    ]


def _play(ledger: Ledger, sitting: Sitting, board: int) -> PlayView:
    key = sitting.plays[board]
    lines = ledger.scored.travellers.boards.get(board, [])
    line = next((each for each in lines if each.result.key == key), None)
    return PlayView(
        **vars(board_view(board)),
        round=sitting.round,
        table=sitting.table,
        ns=sitting.entrants[0],
        ew=sitting.entrants[1],
        revision=ledger.head(Kind.RESULT, key),
        outcome=outcome_view(line.result) if line else None,
        score=line.result.points if line else None,
        ns_matchpoints=figure(line.ns) if line else None,
        ew_matchpoints=figure(line.ew) if line else None,
    )


def _movement(ledger: Ledger) -> MovementInPlay | None:
    plan = ledger.section.layout.plan
    if plan is None:
        return None
    return MovementInPlay(
        key=plan.key,
        name=plan.name,
        rounds=plan.rounds,
        boards_per_round=plan.boards_per_round,
        missing_pair=plan.missing_pair,
    )


def _referral(ledger: Ledger, referral_id: str, referral: Referral) -> ReferralView:
    result = referral.result
    standing = ledger.section.results.get(result.key)
    return ReferralView(
        id=referral_id,
        table=result.table,
        round=result.round,
        board=result.board,
        reason=referral.reason,
        outcome=outcome_view(result),
        score=result.points,
        standing=outcome_view(standing) if standing else None,
        standing_score=standing.points if standing else None,
        usable=results.place_for(ledger, referral) is not None,
    )
