"""All that one phone knows. It holds its table's whole schedule, so that it can work offline."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.club import claims, seeing, table_hands
from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.club.results import ASKED
from appliance.model import visibility
from appliance.model.claims import Claim, Ending
from appliance.model.entrants import Position
from appliance.model.history import Kind
from appliance.model.marks import Delay
from appliance.model.moves import Moves, moves_after, sharing_with
from appliance.model.plan import Sitting
from appliance.model.progress import every_result_is_in, furthest_round
from appliance.model.session import Section
from appliance.model.visibility import PhoneSettings
from appliance.web.views.news import News, news
from appliance.web.views.rankings import RankingView, other_rankings, public_rankings
from appliance.web.views.scores import (
    BoardView,
    PairView,
    SessionHeading,
    board_view,
    figure,
    heading,
    pair_view,
)
from appliance.web.views.table_hands import AfterBoard, after_boards
from appliance.web.views.table_travellers import TravellerView, traveller_view


class DueBoard(BoardView):
    """Says that there is a result, but never what it is: the next pairs will read this."""

    done: bool
    barred: bool = Field(description="It has been settled without play, and must not be played")
    delay: Delay | None
    asked: bool = Field(description="The director has a correction for it")
    revision: str | None


class RoundView(BaseModel):
    round: int
    ns: str | None
    ew: str | None
    boards: list[DueBoard] = Field(description="Empty at a sit-out, and before there is a movement")
    switched: bool
    turned: bool = Field(description="The director says that they sit the other way round")
    awarded: bool = Field(description="Every board is barred")
    holds: bool = Field(description="Its travellers wait until the table has finished it")
    shares_with: list[int]
    moves: Moves | None


class SoFar(BaseModel):
    pair: str
    place: int | None
    tied: bool
    score: float | None
    percent: float | None


class Seated(BaseModel):
    table: int
    claim: str
    layout: str | None = Field(description="Send this back with each result")
    has_movement: bool
    round: int
    rounds: list[RoundView]
    rounds_in_all: int = Field(description="A Swiss has more than have yet been drawn")
    home: RoundView | None = Field(description="Round 0, until play begins: names and a first move")
    team: str | None = Field(description="The one whose home this is")
    cards: list[PairView] = Field(description="Those here whose scorecards it may ask for")
    pairs: dict[str, PairView]
    travellers: list[TravellerView]
    after: list[AfterBoard]
    so_far: list[SoFar]
    held: bool = Field(description="Travellers wait until the table has finished its round")
    calling: bool


class LostTable(BaseModel):
    table: int
    ending: Ending


class TableView(BaseModel):
    club: str
    settings: PhoneSettings
    session: SessionHeading | None = None
    news: News | None = None
    tables: list[int] = []
    free_tables: list[int] = []
    seated: Seated | None = None
    lost: LostTable | None = None
    ranking: list[RankingView] | None = None
    other_rankings: list[RankingView] = []
    scorecards: bool = Field(default=False, description="This phone may ask for them")
    deals: list[int] = Field(default=[], description="After the finish, those it may ask for")
    complete: bool = Field(default=False, description="Every result is in")


def table_view(club: Club, phone: str) -> TableView:
    settings, ledger = club.settings.phones, club.tonight
    view = TableView(club=club.settings.club.name, settings=settings)
    if ledger is None:
        return view
    session = ledger.session
    view.session, view.news = heading(ledger), news(club, ledger)
    view.tables = sorted(session.section_at)
    view.free_tables = [each for each in view.tables if each not in ledger.holders]
    in_last_round = finished = False
    if claim := ledger.held_by(phone):
        view.seated = _seated(club, ledger, claim)
        last = view.seated.rounds[-1]
        in_last_round = view.seated.round == last.round
        finished = in_last_round and all(each.done for each in last.boards)
    elif (lost := claims.lost_by(ledger, phone)) and lost.ending:
        view.lost = LostTable(table=lost.table, ending=lost.ending)
    wanted = session.closed or in_last_round  # no other screen shows it
    planned = any(each.layout.plan for each in session.sections)
    view.complete = wanted and every_result_is_in(session)
    if wanted and planned and visibility.table_may_see_ranking(session, settings, finished):
        view.ranking = public_rankings(club, ledger)
        if session.closed or view.complete:
            view.other_rankings = other_rankings(club, ledger, ledger.scored)
        if claim:
            view.scorecards = visibility.table_may_see_scorecards(session, settings, claim.table)
            view.deals = table_hands.open_at_the_finish(ledger, settings)
    return view


def _seated(club: Club, ledger: Ledger, claim: Claim) -> Seated:
    section, settings = ledger.session.section_at[claim.table], club.settings.phones
    round = claims.round_of(ledger, claim)
    sittings = section.layout.at_table(claim.table)
    now = sittings[round - 1]
    visible = [
        board
        for board in now.plays
        if visibility.may_see_board(section, settings, claim.table, round, board)
    ]
    held = visibility.is_held(section, settings, now)
    layout = section.layout
    home = (
        layout.home(claim.table)
        if round == 1 and not furthest_round(section, claim.table)
        else None
    )
    visitors = {
        entrant
        for sitting in filter(None, (*sittings, home))
        for entrant in (*sitting.entrants, *sitting.players)
    }
    ns = layout.by_start.get(Position(claim.table, Side.NS))
    people = club.people
    return Seated(
        table=claim.table,
        claim=claim.id,
        layout=ledger.head(section, Kind.LAYOUT),
        has_movement=section.layout.plan is not None,
        round=round,
        rounds=[_round(ledger, section, sitting, settings) for sitting in sittings],
        rounds_in_all=layout.plan.rounds_in_all if layout.plan else 1,
        home=_round(ledger, section, home, settings) if home else None,
        team=layout.team_of.get(ns.id) if ns else None,
        cards=[
            pair_view(ledger.session, people, e) for e in seeing.own_cards(ledger, settings, claim)
        ],
        pairs={entrant: pair_view(ledger.session, people, entrant, round) for entrant in visitors},
        travellers=[traveller_view(ledger, now.entrants[0], board) for board in visible],
        after=after_boards(ledger, settings, claim),
        so_far=[] if held or layout.groups else _so_far(ledger, now, settings),
        held=held and settings.traveller and not layout.team_of,
        calling=str(claim.table) in section.calls,
    )


def _round(
    ledger: Ledger, section: Section, sitting: Sitting, settings: PhoneSettings
) -> RoundView:
    plan, results = section.layout.plan, section.results
    asked = {each.result.key for each in ledger.referrals.values() if each.reason == ASKED}
    barred = {
        play: play not in section.due and not (play in results and results[play].played)
        for play in sitting.plays.values()
    }
    latest = [b for b, play in sitting.plays.items() if play in section.due][:1]
    latest = latest or list(sitting.plays)[-1:]
    return RoundView(
        round=sitting.round,
        ns=sitting.ns,
        ew=sitting.ew,
        boards=[
            DueBoard(
                **vars(board_view(board)),
                done=play not in section.due,
                barred=barred[play],
                delay=section.marks_on(play).delay if play in section.due else None,
                asked=play in asked,
                revision=ledger.head(section, Kind.RESULT, play),
            )
            for board, play in sitting.plays.items()
        ],
        switched=sitting.switched,
        turned=any(section.seating(sitting, b)[0] != sitting.ns for b in latest),
        awarded=bool(barred) and all(barred.values()),
        holds=visibility.holds_back(section, settings, sitting),
        shares_with=sharing_with(plan, sitting) if plan else [],
        moves=moves_after(plan, sitting) if plan else None,
    )


def _so_far(ledger: Ledger, sitting: Sitting, settings: PhoneSettings) -> list[SoFar]:
    if not (settings.place or settings.percentage):
        return []
    standings = (ledger.scored.standings[entrant] for entrant in sitting.entrants)
    return [
        SoFar(
            pair=each.entrant.id,
            place=each.place.number if settings.place else None,
            tied=each.place.tied and settings.place,
            score=figure(each.score) if settings.percentage else None,
            percent=figure(each.percent) if settings.percentage else None,
        )
        for each in standings
        if each.total.comparable
    ]
