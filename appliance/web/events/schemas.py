"""The console's JSON for an event of several sessions."""

from pydantic import BaseModel, Field

from appliance.club.core import editable
from appliance.club.core.club import Club
from appliance.club.events import multi_session_events
from appliance.messages import Message
from appliance.model.people.person import People
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.multi_session_event import Combining, Event
from appliance.model.sessions.session import Details
from appliance.scoring.events.combined_ranking import CombinedRankingRow, EventSession
from appliance.views.pairs_and_boards import PairView, figure
from appliance.web.schemas.versions import Version


class EventJson(BaseModel):
    id: str = Field(default="", description="Empty to add one")
    title: str
    combining: Combining = Combining.ALL
    best: int = Field(default=2, description="How many sessions count, for `best`")
    carried: int = Field(default=50, description="Per cent, for `carry_forward`")
    sessions: list[str] = []
    version: Version = None

    def event(self) -> Event:
        return Event(self.id, self.title, self.combining, self.best, self.carried)


class LegView(BaseModel):
    session: str
    details: Details
    closed: bool
    pairs: list[PairView]


class LegScoreView(BaseModel):
    pair: str
    figure: float | None
    counted: bool
    substituted: bool


class PartnershipView(BaseModel):
    people: list[str]
    names: list[str]
    place: int | None
    tied: bool
    figure: float | None = Field(description="A percentage at matchpoints, and otherwise a total")
    showings: list[LegScoreView | None] = Field(description="One for each leg")


class EventView(BaseModel):
    event: EventJson
    rule: Message
    unit: Unit
    legs: list[LegView] = Field(description="Its sessions that have scores, in order")
    rows: list[PartnershipView]
    unnamed: int = Field(description="Pairs left out because a player has no name")


def event_json(club: Club, event: Event) -> EventJson:
    """Returns an event's editable settings, with their version."""
    session_ids = [each.id for each in multi_session_events.sessions_of(club, event.id)]
    return EventJson(
        id=event.id,
        title=event.title,
        combining=event.combining,
        best=event.best,
        carried=event.carried,
        sessions=session_ids,
        version=editable.event(club, event, session_ids).version,
    )


def event_view(club: Club, event_id: str) -> EventView:
    """Returns an event with its sessions and its combined ranking."""
    combined = multi_session_events.combined_ranking(club, event_id, for_console=True)
    return EventView(
        event=event_json(club, combined.event),
        rule=combined.rule,
        unit=combined.unit,
        legs=[_leg(club.people, each) for each in combined.legs],
        rows=[_row(club.people, each) for each in combined.rows],
        unnamed=combined.unnamed,
    )


def _leg(people: People, leg: EventSession) -> LegView:
    pairs = [
        PairView(
            id=each.pair,
            number=each.number,
            names=[people[person].name if person else None for person in each.players],
        )
        for each in sorted(leg.showings, key=lambda each: each.number.zfill(9))
    ]
    return LegView(session=leg.session, details=leg.details, closed=leg.closed, pairs=pairs)


def _row(people: People, row: CombinedRankingRow) -> PartnershipView:
    return PartnershipView(
        people=list(row.players),
        names=[people[each].name for each in row.players],
        place=row.place.number,
        tied=row.place.tied,
        figure=figure(row.figure),
        showings=[
            None
            if each is None
            else LegScoreView(
                pair=each.pair,
                figure=figure(each.figure),
                counted=leg in row.counted,
                substituted=row.substituted(leg),
            )
            for leg, each in enumerate(row.showings)
        ],
    )
