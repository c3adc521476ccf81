"""Which names, running scores and rankings are shown on a device, and on the room's display."""

from dataclasses import dataclass
from fractions import Fraction

from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.club.members import members
from appliance.club.table import device_access
from appliance.club.table.device_access import DeviceCopy
from appliance.model.access.visibility import PhoneSettings
from appliance.model.people.person import People
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.progress import every_result_is_in
from appliance.model.table.table_claim import Trust
from appliance.scoring.sessions.scored_session import ScoredSession


@dataclass(frozen=True)
class ShownStanding:
    """How a pair at the table is doing, without whatever the club's settings keep off phones."""

    pair: EntrantId
    place: int | None
    tied: bool
    score: Fraction | None
    percent: Fraction | None


@dataclass(frozen=True)
class PublicRankings:
    """What a screen's main and other rankings are drawn from. Each is None if it is not shown."""

    main: ScoredSession | None = None
    others: SessionState | None = None


def people_for(club: Club, copy: DeviceCopy) -> People:
    """Returns the people as a device may know them.

    A phone that the table has not accepted may be anybody's, so it gets only the names that the
    display shows.
    """
    return members.published(club) if copy.place.claim.trust is Trust.WAITING else club.people


def running_scores(copy: DeviceCopy, settings: PhoneSettings) -> list[ShownStanding]:
    """Returns the places and scores so far of the pairs at a device's table."""
    if not (settings.place or settings.percentage):
        return []
    return [
        ShownStanding(
            pair=each.entrant.id,
            place=each.place.number if settings.place else None,
            tied=each.place.tied and settings.place,
            score=each.score if settings.percentage else None,
            percent=each.percent if settings.percentage else None,
        )
        for each in copy.standings
        if each.total.comparable
    ]


def rankings_for_device(
    club: Club, outline: SessionState, copy: DeviceCopy | None
) -> PublicRankings:
    """Returns the rankings for a device. All but the main ones wait until every result is in."""
    session = outline.session
    ranked = device_access.ranked_for_device(club, session.id, copy.place if copy else None)
    if ranked is None:
        return PublicRankings()
    is_over = session.closed or every_result_is_in(session)
    return PublicRankings(_public_scores(ranked), ranked if is_over else None)


def rankings_for_room(club: Club, outline: SessionState) -> PublicRankings:
    """Returns the rankings for the display. All but the main ones wait for the finish."""
    ranked = device_access.ranked_for_room(club, outline.session.id)
    if not (ranked and ranked.session.results):
        return PublicRankings()
    return PublicRankings(_public_scores(ranked), ranked if ranked.session.closed else None)


def _public_scores(ranked: SessionState) -> ScoredSession | None:
    """Returns the scores that everybody may know. At teams there are none until a match is."""
    scored = ranked.public.scored
    if scored.kind.keeps_results_secret and not (scored.session.results or scored.session.closed):
        return None
    return scored
