"""The JSON for an imported session's standings, beside what its travellers score here."""

from fractions import Fraction

from pydantic import BaseModel, Field

from appliance.bridge.seats import Side
from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core.club import Club
from appliance.club.members import members
from appliance.club.sessions import imported_standings
from appliance.messages import Message
from appliance.scoring.figures import rounded
from appliance.scoring.rankings.rankings import RankingPlace


class PublishedPair(BaseModel):
    id: str
    number: str
    names: list[str]
    place: str
    figure: str = Field(description="The percentage, or else the score")
    rescored_place: str | None
    rescored_figure: str | None
    differs: bool


class PublishedRankingView(BaseModel):
    title: Message
    rows: list[PublishedPair]


class PublishedView(BaseModel):
    program: str
    rankings: list[PublishedRankingView]
    unread: list[str] = Field(description="Traveller lines that could not be read")
    fingerprint: str


def published_view(club: Club, state: ConsoleCopy) -> PublishedView | None:
    """Returns the published and rescored standings, or None if none are published."""
    session, people = state.session, members.published(club)
    if session.published is None:
        return None
    rankings: dict[tuple[int, Side | None], list[PublishedPair]] = {}
    several = any(each.field for each in session.published.rows)
    for each in imported_standings.compared(state):
        was, now = each.published, each.rescored
        players = session.players(was.entrant, people) if now else []
        figure = was.score if was.percent is None else was.percent
        rankings.setdefault((was.field, was.direction), []).append(
            PublishedPair(
                id=was.entrant,
                number=now.entrant.number if now else was.number,
                names=[person.name for person in players if person],
                place=str(RankingPlace(was.place, was.tied)),
                figure="" if figure is None else str(rounded(Fraction(str(figure)))),
                rescored_place=now.place_text if now and now.figure is not None else None,
                rescored_figure=str(rounded(now.figure))
                if now and now.figure is not None
                else None,
                differs=each.differs,
            )
        )
    return PublishedView(
        program=session.published.program,
        rankings=[
            PublishedRankingView(title=_title(field if several else None, direction), rows=rows)
            for (field, direction), rows in rankings.items()
        ],
        unread=list(session.published.unread),
        fingerprint=imported_standings.fingerprint(state),
    )


def _title(field: int | None, direction: Side | None) -> Message:
    """Returns a ranking's title. `field` counts from 0, and is None if there is only one."""
    if field is None:
        return direction.words if direction else Message("Overall")
    if direction:
        return Message("Section {number}, {direction}", number=field + 1, direction=direction.words)
    return Message("Section {number}", number=field + 1)
