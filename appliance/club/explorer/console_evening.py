"""Makes the explorer's evening for the console, from the copy that the console may see."""

from appliance.club.access import shared_deals
from appliance.club.access.console_copy import ConsoleCopy, WholeSessionState
from appliance.club.competitions import season_form
from appliance.club.core.club import Club
from appliance.club.core.computed_values import ComputedKey
from appliance.club.core.session_state import SessionState
from appliance.club.explorer import saved_evening
from appliance.club.explorer.saved_evening import SavedFile
from appliance.club.export import published_evening
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.results.entrants import EntrantId
from appliance.model.results.scoring_methods import Method
from appliance.model.settings.viewer_address import viewer_address
from appliance.scoring.publication import Publication
from appliance.scoring.sessions.as_published import as_published
from appliance.views.evening.schemas import EveningFile, EveningView
from appliance.views.evening.whole_evening import WholeEvening

_WHOLE_KEY = ComputedKey[WholeEvening]()


def view(club: Club, state: ConsoleCopy, method: Method | None) -> EveningView:
    """Returns all that the console may explore."""
    evening = whole(club, state, method)
    session = evening.publication.session
    if session.closed and not state.hidden_boards and method in (None, session.rules.method):
        return saved_evening.offering_files(evening.view, _in_files(club, state))
    return evening.view


def save(club: Club, state: WholeSessionState, pair: EntrantId, kind: EveningFile) -> SavedFile:
    """Returns a contestant's evening as a file, as their phone would save it."""
    if not state.session.closed or shared_deals.open_sessions_sharing(club, state.session):
        raise ConflictError(
            Message("Finish this session, and any other that has the same deals, first.")
        )
    return saved_evening.write(
        _in_files(club, state), pair, kind, lambda: season_form.form_of(club, state, pair)
    )


def whole(club: Club, state: ConsoleCopy, method: Method | None) -> WholeEvening:
    """Returns the session with every name, scored by `method` if one is given.

    It has no cards until the finish, so that a glance at a scorecard shows none to the room.
    """
    inputs = club.people, club.settings, method, state.hidden_boards
    return state.scorable.cache.get_while(_WHOLE_KEY, inputs, lambda: _load(club, state, method))


def _load(club: Club, state: ConsoleCopy, method: Method | None) -> WholeEvening:
    scored = state.scored_as(method)
    if scored is state.scored:
        scored = as_published(scored)
    session = scored.session
    played = session.boards_played - state.suspect_boards if session.closed else set()
    return WholeEvening(
        Publication(scored, club.people, confidential=True),
        deals={board: each for board, each in session.deals.items() if board in played},
        shows_play=session.closed and not state.hidden_boards,
        site=viewer_address(club.settings),
    )


def _in_files(club: Club, state: SessionState) -> WholeEvening:
    return published_evening.for_players(club, state).outside_the_room().as_in_files()
