"""Uploads results, competition pages and other files to Bridgewebs.

No lock on the club's data is held while waiting for the site.
"""

import io
import re
from dataclasses import dataclass
from hashlib import sha256

from appliance import __version__
from appliance.club.competitions import club_competitions
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.club.export import ecats_heats, export_folder, unfinished_uploads, viewer_upload
from appliance.club.export.unfinished_uploads import Unsent, UploadPart
from appliance.club.ports.bridgewebs import (
    BridgewebsAccount,
    BridgewebsSite,
    Calendar,
    CalendarEvent,
    UploadedFile,
)
from appliance.errors import ConflictError, InvalidError
from appliance.formats import money_report, session_file
from appliance.messages import Message
from appliance.model.access.ecats_heats import unreleased_heat
from appliance.model.access.visibility import deals_are_withheld
from appliance.model.sessions.session_copy import Upload
from appliance.model.settings.viewer_address import VIEWER_FILE
from appliance.store import foreign_sqlite
from appliance.store.backups import backup_files
from appliance.store.club import stored_secrets, uploads
from appliance.store.club.stored_secrets import Secret
from appliance.store.db.database import FILE_NAME
from appliance.store.sessions import deliveries, usb_exports
from appliance.store.sessions.usb_exports import OtherTaker

LARGEST_FILE = 16 * 2**20
NEW_EVENT = ""  # In place of an event's id, this asks for a new event in the calendar.
_PRIVATE = (
    "national_body_only",
    FILE_NAME,
    backup_files.SUFFIX,
    session_file.ENDING,
    money_report.name_start(money_report.ReportTable.PEOPLE),
)


@dataclass(frozen=True)
class UploadState:
    """Whether a session has been uploaded, and how the website's copy differs from it."""

    # This is the time of the upload, by the clock of whichever computer made it.
    uploaded: str | None
    changed: bool
    has_account: bool
    unsent: Unsent
    still_online: list[UploadPart]  # These were uploaded before they were held back.


@dataclass(frozen=True)
class CalendarDay:
    """The events in the Bridgewebs calendar on a session's date, and the one to upload to."""

    events: list[CalendarEvent]
    chosen: str | None  # It is None if the scorer must choose, and empty for a new event.


def account_of(club: Club) -> BridgewebsAccount:
    """Returns the club's Bridgewebs code and password, either of which may be empty."""
    with club.database.reading() as db:
        password = stored_secrets.load(db, Secret.BRIDGEWEBS_PASSWORD)
    return BridgewebsAccount(club.settings.club.bridgewebs_code, password)


def state(club: Club, session_id: str) -> UploadState:
    state, account, last = club.session_state(session_id), account_of(club), _last(club, session_id)
    return UploadState(
        uploaded=last.clock if last else None,
        changed=last is not None and has_changed_since(club, state, last),
        has_account=bool(account.club and account.password),
        unsent=unfinished_uploads.unsent(club, state.session, last),
        still_online=unfinished_uploads.still_online(state.session, last),
    )


def has_changed_since(club: Club, state: SessionState, upload: Upload) -> bool:
    """Whether the files that would be uploaded now differ from those of that upload."""
    try:
        return upload.fingerprint != _fingerprint(*export_folder.for_upload(club, state))
    except ConflictError:  # The session has been reopened, or has lost its results.
        return True


def calendar(club: Club, site: BridgewebsSite, session_id: str) -> CalendarDay:
    """Fetches the Bridgewebs events on the session's date, and chooses one if that is safe."""
    state, last = club.session_state(session_id), _last(club, session_id)
    results, _ = export_folder.for_upload(club, state)
    events = site.calendar(_account(club), state.session.details.date).events
    return CalendarDay(events, default_event(events, results.name, last.event if last else ""))


def default_event(events: list[CalendarEvent], file: str, used_before: str = "") -> str | None:
    """Returns the id of the event to upload to, if there is no need to ask.

    It is `NEW_EVENT` if the day has none, and None if the scorer must choose. An event that has
    other results is never chosen unasked, since they would be replaced.
    """
    for each in events:
        if each.id == used_before or _holds(each, file):
            return each.id
    if len(events) == 1 and not events[0].file:
        return events[0].id
    return None if events else NEW_EVENT


def new_event(day: Calendar, file: str) -> str:
    """Returns the id to send when the results belong to none of the day's events.

    If an earlier try made the event, although its reply was lost, that event is used again.
    """
    return next((each.id for each in day.events if _holds(each, file)), day.new_event)


def send_session(
    club: Club, site: BridgewebsSite, session_id: str, event: str, with_pages: bool
) -> None:
    """Sends the results and any deals, to the event with that id or to a `NEW_EVENT`.

    With `with_pages`, every competition page is then owed until `send_page` has sent it. If the
    club's website lacks the deal viewer, that is owed until `send_viewer` has sent it.
    """
    with club.database.reading() as db:
        state, version = club.session_state(session_id), deliveries.current_version(db, session_id)
    session, (results, deals) = state.session, export_folder.for_upload(club, state)
    account = _account(club)
    target = event or new_event(site.calendar(account, session.details.date), results.name)
    site.send_results(account, results, deals, target)
    needs_viewer = viewer_upload.is_needed(club)
    with club.transaction() as work:
        earlier = uploads.last(work.db, session_id)
        pages = earlier.pages_owed if earlier else ()
        if with_pages and not club_competitions.sessions_lacking(club):
            pages = tuple(club_competitions.page_names(club))
        if needs_viewer and VIEWER_FILE not in pages:
            pages += (VIEWER_FILE,)
        upload = Upload(
            _fingerprint(results, deals),
            unfinished_uploads.now(),
            event,
            lacks_travellers=unreleased_heat(session) is not None,
            lacks_deals=bool(session.deals) and deals_are_withheld(session),
            pages_owed=pages,
            deals_remain=UploadPart.DEALS in unfinished_uploads.still_online(session, earlier),
        )
        uploads.record(work.db, session_id, upload)
        usb_exports.record(work.db, version, OtherTaker.UPLOAD)
        work.notify([])


def send_page(club: Club, site: BridgewebsSite, name: str) -> None:
    """Uploads a competition page as it stands now, whichever session has just been corrected."""
    club_competitions.require_all_sessions(club)
    site.send_document(
        _account(club),
        UploadedFile(name, club_competitions.competition_report(club).page(name).encode()),
    )
    unfinished_uploads.note_page_sent(club, name)


def send_viewer(club: Club, site: BridgewebsSite) -> None:
    """Uploads the deal viewer, which the links that players share will open."""
    upload = viewer_upload.ViewerUpload.for_club(club)
    if upload is None:
        raise ConflictError(
            Message("Give the website folder for the deal viewer under Settings, Uploads.")
        )
    upload.send(site, _account(club))
    unfinished_uploads.note_page_sent(club, VIEWER_FILE)


def send_file(club: Club, site: BridgewebsSite, name: str, content: bytes) -> None:
    """Uploads any other file, unless it is private or shows an unreleased ECATS heat."""
    file = publishable(name, content)
    if heat := ecats_heats.shown_by(club, file):
        raise heat_refusal(name, heat)
    site.send_document(_account(club), file)


def heat_refusal(name: str, heat: int) -> ConflictError:
    """Returns the error that refuses a file which shows an unreleased ECATS heat."""
    return ConflictError(
        Message(
            "{name}: this shows the boards of ECATS session {heat}, which other clubs may still "
            "be playing. Once ECATS has published them, release the heat on the session’s Files "
            "page.",
            name=name,
            heat=heat,
        )
    )


def publishable(name: str, content: bytes) -> UploadedFile:
    """Returns the file with a name that is safe for the website.

    It is refused if it is empty, is too large, or holds members' private details.
    """
    if not content or len(content) > LARGEST_FILE:
        raise InvalidError(
            Message(
                "{name}: a file must not be empty, or over {megabytes} MB.",
                name=name,
                megabytes=LARGEST_FILE // 2**20,
            )
        )
    names = name.lower().encode()
    if content.startswith(b"PK"):
        # A zip holds its files' names uncompressed, so they can be searched for in its bytes.
        names += content
    private = any(each.encode() in names for each in _PRIVATE)
    is_backup = backup_files.read_description(io.BytesIO(content)) is not None
    if (
        private
        or is_backup
        or session_file.recognises(content)
        or foreign_sqlite.recognises(content)
    ):
        raise InvalidError(
            Message(
                "{name}: this holds members’ private details, so it is never published.", name=name
            )
        )
    return UploadedFile(re.sub(r"[^A-Za-z0-9._-]+", "_", name).lstrip("._") or "file", content)


def _account(club: Club) -> BridgewebsAccount:
    account = account_of(club)
    if not (account.club and account.password):
        raise ConflictError(
            Message("Give the club’s Bridgewebs code and password under Settings, Uploads.")
        )
    return account


def _holds(event: CalendarEvent, file: str) -> bool:
    return event.file.casefold() in (file.rpartition(".")[0].casefold(), file.casefold())


def _last(club: Club, session_id: str) -> Upload | None:
    with club.database.reading() as db:
        return uploads.last(db, session_id)


def _fingerprint(results: UploadedFile, deals: UploadedFile | None) -> str:
    """Returns a hash of the files that are uploaded, to show whether they have changed.

    Trickbox's version, which the files name, is left out, since a new release changes no result.
    """
    both = results.content + (deals.content if deals else b"")
    return sha256(both.replace(__version__.encode(), b"")).hexdigest()
