"""A session as it may be published: without private names, and with only the deals released."""

from dataclasses import replace

from appliance.club.access import privacy, shared_deals
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.club.events import multi_session_events
from appliance.model.access.visibility import deals_are_public
from appliance.model.people.person import Contact
from appliance.model.results.scoring_methods import Method
from appliance.model.settings.viewer_address import viewer_address
from appliance.scoring.publication import Publication
from appliance.scoring.sessions.as_published import as_published
from appliance.views.evening.whole_evening import WholeEvening


def publication_of(club: Club, state: SessionState, method: Method | None = None) -> Publication:
    """Returns the session for a file or a report, scored by `method` if one is given."""
    state = shared_deals.for_files(club, state)
    scored, event = state.scored_as(method), None
    if scored is state.scored:
        scored, event = as_published(scored), multi_session_events.ranking_after(club, state)
    public, given = privacy.scored_without_private_names(club, scored), scored.session.club
    contact = Contact(given.contact_email, given.contact_phone)
    return Publication(
        public,
        club.people,
        event and privacy.event_without_private_names(club, event),
        contact_for_ecats=None if public.session.club == given else contact,
    )


def for_players(club: Club, state: SessionState) -> WholeEvening:
    """Returns the session as players may explore it. A club may show them no hands."""
    evening = evening_of(club, publication_of(club, state))
    shows_hands = club.settings_for(state.session).phones.hands
    return evening if shows_hands else replace(evening, deals={}, shows_play=False)


def evening_of(club: Club, publication: Publication) -> WholeEvening:
    """Returns a publication for the explorer, with the deals and play that it may hold."""
    session = publication.session
    deals = {board: session.deals[board] for board in publication.deals}
    return WholeEvening(
        publication, deals, deals_are_public(session), viewer_address(club.settings), logo=club.logo
    )
