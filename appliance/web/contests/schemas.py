"""The console's JSON for setting up a teams, Swiss or individual event."""

from pydantic import BaseModel, Field

from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.contests import contest_set_up as club_running
from appliance.club.contests import swiss_draw
from appliance.club.core import editable
from appliance.club.core.club import Club
from appliance.model.access.team_secrecy import stanza_ends, unfinished
from appliance.model.schedule.contest_movement import Running
from appliance.model.schedule.plan import Layout
from appliance.model.text import capital, spans
from appliance.movements.contests import advice, swiss_rounds
from appliance.movements.contests.swiss_rounds import Meeting
from appliance.reports.papers import ContestPaper
from appliance.scoring.figures import plain, signed
from appliance.web.schemas.common import PairView, pair_view
from appliance.web.schemas.versions import Version, with_version


class RotaOffer(BaseModel):
    key: str
    name: str
    boards_per_round: int
    longest: int = Field(description="The most boards that a round can have")
    summary: str
    remarks: list[str]
    how: list[str]


class RotaOffers(BaseModel):
    offers: list[RotaOffer] = Field(description="Best first")
    unavailable: list[str]


class TableAtFirst(BaseModel):
    table: int
    ns: str
    ew: str
    boards: str


class SwissJson(BaseModel):
    rounds: int
    boards_per_round: int
    stationary: list[str] = Field(default=[], description="Pairs that keep their starting seats")
    triangles: bool = Field(default=True, description="For an odd number of teams")
    version: Version = None


class ContestView(BaseModel):
    entrants: int
    rounds: int = Field(description="In the movement, or drawn so far")
    most_rounds: int
    movement: RotaOffer | None
    swiss: SwissJson | None
    withdrawn: list[str]
    stanzas: list[int] = Field(description="The round with which each begins")
    seating: list[TableAtFirst] = Field(description="For round 1; in a Swiss, the latest drawn")
    papers: list[ContestPaper]


class Drawn(PairView):
    score: str = Field(description="Empty before round 2, and while boards are hidden")
    met: list[str]
    rested: bool = Field(description="It has had a bye or been in a triangle")


class DrawView(BaseModel):
    round: int
    meetings: list[list[str]] = Field(
        description="Two for a match, one for a bye, three for a triangle"
    )
    entrants: dict[str, Drawn]
    notes: list[str]


def rota_offer(running: Running) -> RotaOffer:
    rota = running.rota
    return RotaOffer(
        key=rota.key,
        name=rota.name,
        boards_per_round=running.boards_per_round,
        longest=advice.longest(rota),
        summary=advice.summary(running),
        remarks=list(advice.remarks(running)),
        how=list(rota.how),
    )


def contest_view(club: Club, ledger: ConsoleCopy) -> ContestView:
    layout = club_running.section_of(ledger).layout
    running, plan = layout.running, layout.plan
    settings = swiss_draw.settings_of(ledger) if ledger.session.rules.contest.is_swiss else None
    ends = range(settings.rounds) if settings else [0, *stanza_ends(layout)[:-1]]
    return ContestView(
        entrants=len(layout.contestants),
        rounds=plan.rounds if plan else 0,
        most_rounds=len(running.rota.rounds) if running else swiss_rounds.MOST_ROUNDS,
        movement=rota_offer(running) if running else None,
        swiss=with_version(SwissJson, editable.swiss(club, ledger.session, settings))
        if settings
        else None,
        withdrawn=list(layout.withdrawn),
        stanzas=[end + 1 for end in ends],
        seating=_seating(layout, plan.rounds if plan and settings else 1),
        papers=ContestPaper.of(layout),
    )


def draw_view(club: Club, ledger: ConsoleCopy, meetings: list[Meeting]) -> DrawView:
    """Returns a proposed Swiss draw, with each entrant's score and earlier opponents."""
    section, session = swiss_draw.section_of(ledger), ledger.session
    layout, round = section.layout, swiss_rounds.next_round(section.layout)
    scores = (
        swiss_draw.scores_for_draw(ledger) if round > 1 and not session.has_hidden_results else {}
    )
    written, rested = signed if session.rules.unit.signed else plain, swiss_rounds.rested(layout)
    owed = unfinished(section)
    how = "counts as a draw" if layout.team_of else "counts as it stands"
    notes = [
        f"{capital(layout.by_id[each.one].label)} v {layout.by_id[each.other].label} is not "
        f"finished. For this draw it {how}."
        for each in layout.matches
        if each.key in owed and any(each.one in meeting for meeting in meetings)
    ]
    return DrawView(
        round=round,
        meetings=[list(each) for each in meetings],
        entrants={
            id: Drawn(
                **vars(pair_view(session, club.people, id)),
                score=written(scores[id]) if scores else "",
                met=[who for m in layout.matches if id in m.sides for who in m.sides if who != id],
                rested=id in rested,
            )
            for meeting in meetings
            for id in meeting
        },
        notes=notes,
    )


def _seating(layout: Layout, round: int) -> list[TableAtFirst]:
    sittings = (each for each in (layout.plan.sittings if layout.plan else ()) if each.plays)
    return [
        TableAtFirst(
            table=each.table,
            ns=layout.by_id[each.entrants[0]].number,
            ew=layout.by_id[each.entrants[1]].number,
            boards=", ".join(spans(each.boards)),
        )
        for each in sittings
        if each.round == round
    ]
