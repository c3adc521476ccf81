"""Publishing on Bridgewebs. The club's data is never held while the site is waited for."""

import datetime
import io
import re
from dataclasses import dataclass
from hashlib import sha256

from appliance import __version__
from appliance.club import competing, publishing
from appliance.club.club import Club
from appliance.club.website import Account, CalendarEvent, Named, Website
from appliance.errors import ConflictError, InvalidError
from appliance.formats import session_file
from appliance.model.copies import Upload
from appliance.store import backup_files, foreign, settings, uploads
from appliance.store.database import FILE_NAME
from appliance.store.settings import Secret

LARGEST = 16 * 2**20
_PRIVATE = ("national_body_only", FILE_NAME, backup_files.SUFFIX, session_file.ENDING)


@dataclass(frozen=True)
class UploadState:
    uploaded: str | None  # when, by the clock of whichever computer did it
    changed: bool
    has_account: bool


@dataclass(frozen=True)
class CalendarDay:
    events: list[CalendarEvent]
    chosen: str | None  # None if the scorer must say; empty to leave it to the site


def account_of(club: Club) -> Account:
    """Either part may be empty."""
    with club.database.reading() as db:
        password = settings.secret(db, Secret.BRIDGEWEBS_PASSWORD)
    return Account(club.settings.club.bridgewebs_code, password)


def state(club: Club, session_id: str) -> UploadState:
    ledger, account, last = club.ledger(session_id), account_of(club), _last(club, session_id)
    changed = False
    if last:
        try:
            changed = last.fingerprint != _fingerprint(*publishing.for_upload(club, ledger))
        except ConflictError:  # it has been reopened, or has lost its results
            changed = True
    return UploadState(
        last.clock if last else None, changed, bool(account.club and account.password)
    )


def calendar(club: Club, site: Website, session_id: str) -> CalendarDay:
    ledger, last = club.ledger(session_id), _last(club, session_id)
    results, _ = publishing.for_upload(club, ledger)
    events = site.events(_account(club), ledger.session.details.date)
    return CalendarDay(events, obvious(events, results.name, last.event if last else ""))


def obvious(events: list[CalendarEvent], file: str, used_before: str = "") -> str | None:
    """An event that has other results is never chosen unasked, since they would be replaced."""
    stem = file.rpartition(".")[0].casefold()
    for each in events:
        if each.id == used_before or each.file.casefold() in (stem, file.casefold()):
            return each.id
    if len(events) == 1 and not events[0].file:
        return events[0].id
    return None if events else ""


def send_session(club: Club, site: Website, session_id: str, event: str) -> None:
    results, deals = publishing.for_upload(club, club.ledger(session_id))
    site.send_results(_account(club), results, deals, event)
    clock = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    with club.working() as work:
        uploads.record(work.db, session_id, Upload(_fingerprint(results, deals), clock, event))
        work.tell([])


def send_page(club: Club, site: Website, name: str) -> None:
    """As it stands now, whichever session has just been corrected."""
    competing.require_whole(club)
    site.send_document(_account(club), Named(name, competing.book(club).page(name).encode()))


def send_file(club: Club, site: Website, name: str, content: bytes) -> None:
    site.send_document(_account(club), publishable(name, content))


def publishable(name: str, content: bytes) -> Named:
    if not content or len(content) > LARGEST:
        raise InvalidError(f"{name}: a file must not be empty, or over {LARGEST // 2**20} MB.")
    # A zip lists its files' names as they are.
    names = name.lower().encode() + content * content.startswith(b"PK")
    private = any(each.encode() in names for each in _PRIVATE)
    is_backup = backup_files.about(io.BytesIO(content)) is not None
    if private or is_backup or session_file.recognises(content) or foreign.recognises(content):
        raise InvalidError(
            f"{name}: this holds members’ private details, so it is never published."
        )
    return Named(re.sub(r"[^A-Za-z0-9._-]+", "_", name).lstrip("._") or "file", content)


def _account(club: Club) -> Account:
    account = account_of(club)
    if not (account.club and account.password):
        raise ConflictError("Give the club’s Bridgewebs code and password under Settings, Uploads.")
    return account


def _last(club: Club, session_id: str) -> Upload | None:
    with club.database.reading() as db:
        return uploads.last(db, session_id)


def _fingerprint(results: Named, deals: Named | None) -> str:
    """A new release of Trickbox, which the files name, changes no result."""
    both = results.content + (deals.content if deals else b"")
    return sha256(both.replace(__version__.encode(), b"")).hexdigest()
