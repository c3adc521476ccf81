"""What the director is told before finishing a session that still has boards to be played."""

from collections.abc import Iterator
from dataclasses import dataclass

from appliance.club.access import shared_deals
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.model.access import playing_director
from appliance.model.access.visibility import deals_are_withheld
from appliance.model.sessions.session import Section, Session
from appliance.model.sessions.traveller_gaps import traveller_gaps
from appliance.model.text import counted


@dataclass(frozen=True)
class Disclosure:
    """Something that finishing shows, and to whom."""

    who: str
    what: str


@dataclass(frozen=True)
class EarlyFinish:
    """A warning of what is still to be played, and what finishing now would show."""

    still_to_play: str
    disclosures: tuple[Disclosure, ...]


def warning(club: Club, state: SessionState) -> EarlyFinish | None:
    """Returns what finishing now would give away, or None if play is over."""
    if reason := still_to_play(club, state.session):
        return EarlyFinish(reason, tuple(_disclosures(club, state.session)))
    return None


def still_to_play(club: Club, session: Session) -> str | None:
    """Returns a sentence that says why play may not be over, or None if it is over.

    Only tonight's session can be in play. An earlier one has been reopened to be corrected.
    """
    if session.closed or not club.is_tonight(session.id):
        return None
    if due := sum(len(each.due) for each in session.sections):
        return f"{counted(due, 'result')} {'has' if due == 1 else 'have'} yet to come in."
    if rounds := sum(e.layout.plan.to_draw or 0 for e in session.sections if e.layout.plan):
        return f"The Swiss has {counted(rounds, 'round')} still to be drawn."
    if any(traveller_gaps(each).found for each in session.sections):
        return "The travellers have gaps, so some boards may not have been played yet."
    has_secrets = session.results or session.deals or session.hidden_deals
    if has_secrets and not all(map(_has_boards, session.sections)):
        return "Some tables have no movement yet."
    return None


def _has_boards(section: Section) -> bool:
    return bool(section.layout.plan or section.layout.paper_boards)


def _disclosures(club: Club, session: Session) -> Iterator[Disclosure]:
    """Yields what finishing would show to each audience.

    These must agree with `device_access` and `playing_director_policy`, which decide what is really
    shown.
    """
    has_devices = any(each.layout.plan for each in session.sections)
    has_deals = bool(session.deals or session.hidden_deals)
    sharing = shared_deals.open_sessions_sharing(club, club.session_state(session.id).session)
    once_shared_deals_are_free = (
        f" That waits until {sharing[0].session.details.title}, which has the same deals, is "
        "finished too."
        if sharing
        else ""
    )
    screens = "the room display, and on every phone and tablet" if has_devices else "the display"
    yield Disclosure("Everybody in the room", f"The ranking, on {screens}.")
    if has_devices:
        what = (
            "Every scorecard and the other tables’ results, even on boards they have yet to play."
        )
        if has_deals and club.settings.phones.hands and not deals_are_withheld(session):
            what += " Also the cards of every board that any table has played."
        yield Disclosure("Players with a phone or tablet", what + once_shared_deals_are_free)
    if playing_director.is_playing(session):
        what = f"The results{' and cards' * has_deals} of the boards that you have yet to play."
        yield Disclosure("You, on this console", what + once_shared_deals_are_free)
    files = "The results files, with every traveller."
    yield Disclosure("Whoever gets the files, or puts a stick in the box", files)
