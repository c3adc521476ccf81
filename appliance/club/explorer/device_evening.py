"""Answers a device's explorer: with its owner's boards during play, and every board afterwards."""

from appliance.club.competitions import season_form
from appliance.club.core.club import Club
from appliance.club.explorer import own_evening, released_evening, saved_evening
from appliance.club.explorer.saved_evening import SavedFile
from appliance.club.table import device_access
from appliance.model.results.entrants import EntrantId
from appliance.model.settings.viewer_address import viewer_address
from appliance.views.evening.schemas import BoardDetail, EveningFile, EveningView
from appliance.views.season_form import PlayerForm


def view(club: Club, session_id: str, phone: str) -> EveningView:
    """Returns all that this device may explore now."""
    if not _shows_everything(club, session_id, phone):
        return own_evening.own_view(club, session_id, phone, viewer_address(club.settings))
    evening = released_evening.on_screen(club, session_id, phone)
    own = released_evening.own_contestant(club, evening.publication.session, phone)
    number = evening.publication.number(own) if own and own in evening.boards_of else None
    in_files = released_evening.in_files(club, session_id, phone)
    return saved_evening.offering_files(evening.view.model_copy(update={"own": number}), in_files)


def detail(club: Club, session_id: str, phone: str, pair: EntrantId, board: int) -> BoardDetail:
    """Returns one board of a card. During play, only the device's own card has any."""
    if not _shows_everything(club, session_id, phone):
        return own_evening.own_detail(club, session_id, phone, pair, board)
    return released_evening.on_screen(club, session_id, phone).detail(pair, board)


def form(club: Club, session_id: str, phone: str, pair: EntrantId) -> list[PlayerForm]:
    """Returns the season so far of a contestant's players, once the session has been released."""
    released_evening.on_screen(club, session_id, phone).card_of(pair)
    return season_form.form_of(club, club.session_state(session_id), pair)


def save(club: Club, session_id: str, phone: str, pair: EntrantId, kind: EveningFile) -> SavedFile:
    """Returns a contestant's evening as a file, once the session has been released."""
    evening = released_evening.in_files(club, session_id, phone)
    return saved_evening.write(evening, pair, kind, lambda: form(club, session_id, phone, pair))


def _shows_everything(club: Club, session_id: str, phone: str) -> bool:
    """Whether to treat the session as released. A device with no place in it is then refused."""
    if device_access.is_released(club, session_id):
        return True
    return device_access.copy_for(club, session_id, phone) is None
