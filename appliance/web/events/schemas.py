"""The console's JSON for an event of several sessions."""

import datetime

from pydantic import BaseModel, Field

from appliance.club.core import editable
from appliance.club.core.club import Club
from appliance.club.events import completion, multi_session_events
from appliance.messages import Message
from appliance.model.people.person import People
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.multi_session_event import Combining, Event, OverallAwards
from appliance.model.sessions.session import Details, Session
from appliance.scoring.events.combined_ranking import (
    CombinedRanking,
    CombinedRankingRow,
    EventSession,
)
from appliance.views.pairs_and_boards import PairView, figure
from appliance.web.schemas.versions import Version


class EventJson(BaseModel):
    id: str = Field(default="", description="Empty to add one")
    title: str
    combining: Combining = Combining.ALL
    best: int = Field(default=2, description="How many sessions count, for `best`")
    carried: int = Field(default=50, description="Per cent, for `carry_forward`")
    sessions: list[str] = []
    complete: bool = Field(
        default=False, description="It takes no more sessions. A save ignores this"
    )
    version: Version = None

    def event(self) -> Event:
        return Event(self.id, self.title, self.combining, self.best, self.carried)


class EventListing(EventJson):
    first_date: datetime.date | None = Field(description="Null while it has no session")
    last_date: datetime.date | None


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
    finalist: bool
    masterpoints: int = Field(description="For the overall place, on top of the sessions' own")
    notes: list[Message]


class EventView(BaseModel):
    event: EventJson
    rule: Message
    unit: Unit
    legs: list[LegView] = Field(description="Its sessions that have scores, in order")
    rows: list[PartnershipView]
    unnamed: int = Field(description="Pairs left out because a player has no name")
    final: str | None = Field(description="The id of the final's first session")
    overall_awards: OverallAwards | None = Field(description="Null until it is said to be complete")
    complete: bool = Field(description="It is said to be complete, and every session is finished")
    not_ready: Message = Field(description="Why it cannot be complete now. Otherwise it is empty")
    no_masterpoints: Message = Field(description="Why a complete event awards none")


def event_listing(club: Club, event: Event) -> EventListing:
    """Returns an event's settings, with the dates of its first and last sessions."""
    sessions = multi_session_events.sessions_of(club, event.id)
    dates = [each.details.date for each in sessions]
    return EventListing(
        **dict(_event_json(club, event, sessions)),
        first_date=min(dates, default=None),
        last_date=max(dates, default=None),
    )


def _event_json(club: Club, event: Event, sessions: list[Session]) -> EventJson:
    """Returns an event's editable settings, with their version."""
    session_ids = [each.id for each in sessions]
    return EventJson(
        id=event.id,
        title=event.title,
        combining=event.combining,
        best=event.best,
        carried=event.carried,
        sessions=session_ids,
        complete=event.is_complete_with(session_ids),
        version=editable.event(club, event, session_ids).version,
    )


def event_view(club: Club, combined: CombinedRanking) -> EventView:
    """Returns an event with its sessions and its combined ranking."""
    event = multi_session_events.find(club, combined.event.id)
    settings = _event_json(club, event, multi_session_events.sessions_of(club, event.id))
    said = event.completion if event.is_complete_with(settings.sessions) else None
    return EventView(
        event=settings,
        rule=combined.rule,
        unit=combined.unit,
        legs=[_leg(club.people, each) for each in combined.legs],
        rows=[_row(club.people, each) for each in combined.rows],
        unnamed=combined.unnamed,
        final=event.final.session
        if event.final and event.final.session in settings.sessions
        else None,
        overall_awards=said.masterpoints if said else None,
        complete=combined.complete,
        not_ready=completion.obstacle(club, event.id),
        no_masterpoints=combined.no_masterpoints,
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
        finalist=row.finalist,
        masterpoints=row.masterpoints,
        notes=row.notes,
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
