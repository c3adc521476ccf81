"""Works out what is still owed from earlier nights, and how far a new club has got in setting up.

Only the latest few sessions are looked at. So it costs the same at any age, and a club that gets
its results out some other way soon stops being reminded.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from appliance.club.app.services import Services
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.export import bridgewebs_upload
from appliance.club.export.deliveries import RECENT, Delivery, confirmed_delivery
from appliance.club.usb import stick_names
from appliance.model.sessions.session import Details, Session, Source
from appliance.model.sessions.verbs import Verb
from appliance.store.club import stored_state
from appliance.store.club.stored_state import StateKey
from appliance.store.db.database import Connection
from appliance.store.sessions import deliveries, history, sessions
from appliance.store.sessions.deliveries import DeliveryRecord
from appliance.store.sessions.usb_exports import OtherTaker

_FIRST_FEW = 3  # With no more sessions than this, a club has yet to settle on its way of working.
_BACKUP_DUE_AFTER = 4  # This counts finished sessions.


class OwedReason(StrEnum):
    """Why a session needs somebody's attention."""

    UNFINISHED = "unfinished"
    REOPENED = "reopened"
    NOT_UPLOADED = "not_uploaded"
    CHANGED_SINCE_UPLOAD = "changed_since_upload"
    NOT_COLLECTED = "not_collected"
    CHANGED_SINCE_COLLECTION = "changed_since_collection"


@dataclass(frozen=True)
class OwedSession:
    """A session that needs somebody's attention, for one reason."""

    session: str
    details: Details
    reason: OwedReason


@dataclass(frozen=True)
class SetUpProgress:
    """The facts for a new club's checklist."""

    has_members: bool
    has_national_id: bool
    has_kind_of_night: bool
    has_bridgewebs_code: bool
    has_bridgewebs_password: bool
    has_session: bool  # Even a practice session, or an imported one, counts.
    has_finished_session: bool  # It was scored on a Trickbox, and was not for practice.
    has_clubs_stick: bool
    has_downloaded_backup: bool
    is_new_club: bool  # It has finished only a few sessions on a Trickbox.


@dataclass(frozen=True)
class Outstanding:
    """What is still owed from earlier nights."""

    sessions: list[OwedSession]  # The latest comes first.
    backup_due: bool
    # So many of the recent sessions are in no backup away from this computer.
    sessions_without_backup: int
    set_up: SetUpProgress


def outstanding(services: Services) -> Outstanding:
    """Returns what is owed. A session that the room is still playing owes nothing."""
    club = services.club
    with club.database.reading() as db:
        seqs = deliveries.latest_finished(db, RECENT)
        records = deliveries.records(db, seqs)
        recent = [(sessions.without_sections(db, id), records[id]) for id in reversed(seqs)]
        left_open = list(_left_open(club, db))
        downloaded_at = stored_state.number(db, StateKey.SEQ_AT_BACKUP_DOWNLOAD)
        backs_up_another_way = stored_state.flag(db, StateKey.BACKS_UP_ANOTHER_WAY)
        set_up = _set_up_progress(club, db, len(seqs))
    # A backup has every session, so one that is on the club's stick vouches for those before it.
    on_stick = (seq for id, seq in seqs.items() if records[id].is_on_clubs_stick)
    backed_up_to = max([downloaded_at, *on_stick])
    without_backup = sum(seq > backed_up_to for seq in seqs.values())
    owed = [*left_open, *_undelivered(services, recent, set_up)]
    return Outstanding(
        sessions=sorted(owed, key=lambda e: (e.details.date, e.details.suffix), reverse=True),
        backup_due=without_backup >= _BACKUP_DUE_AFTER and not backs_up_another_way,
        sessions_without_backup=without_backup,
        set_up=set_up,
    )


@use_case
def dismiss_session(work: UnitOfWork, session_id: str) -> None:
    """Stops the reminders to upload or collect a session, until it is next changed."""
    deliveries.record_current(work.db, session_id, OtherTaker.DISMISSAL)
    work.notify([])


@use_case
def dismiss_backups(work: UnitOfWork) -> None:
    """Stops the reminders to take a backup away, until one is next downloaded."""
    stored_state.save_flag(work.db, StateKey.BACKS_UP_ANOTHER_WAY, True)
    work.notify([])


def _left_open(club: Club, db: Connection) -> Iterator[OwedSession]:
    for id in sessions.unfinished_ids(db):
        session = sessions.without_sections(db, id)
        if not (club.is_tonight(id) or session.details.practice or session.source.is_history):
            was_reopened = bool(history.reasons(db, id, [Verb.REOPEN]))
            reason = OwedReason.REOPENED if was_reopened else OwedReason.UNFINISHED
            yield OwedSession(id, session.details, reason)


def _undelivered(
    services: Services, recent: list[tuple[Session, DeliveryRecord]], set_up: SetUpProgress
) -> Iterator[OwedSession]:
    """Yields those of the `recent` sessions, which come oldest first, whose results are owed.

    A session is expected to leave in the way that an earlier one did. Failing that, an ordinary
    computer with a Bridgewebs account is expected to upload it, but a box has no internet.
    """
    has_account = set_up.has_bridgewebs_code and set_up.has_bridgewebs_password
    can_upload = has_account and services.website is not None
    has_uploaded, has_collected = False, False
    for session, record in recent:
        delivery, reason = confirmed_delivery(services.club, session.id, record), None
        is_ours = session.source is Source.HERE
        is_waiting = is_ours and delivery is Delivery.NONE
        expects_upload = has_uploaded or (is_waiting and services.box is None)
        if delivery is Delivery.CHANGED_SINCE_UPLOAD:
            reason = OwedReason.CHANGED_SINCE_UPLOAD
        elif is_ours and can_upload and expects_upload and not record.is_uploaded:
            reason = OwedReason.NOT_UPLOADED
        elif is_ours and delivery is Delivery.CHANGED_SINCE_COLLECTION:
            reason = OwedReason.CHANGED_SINCE_COLLECTION
        elif is_waiting and (has_collected or set_up.is_new_club):
            reason = OwedReason.NOT_COLLECTED
        if reason and not record.is_dismissed:
            yield OwedSession(session.id, session.details, reason)
        has_uploaded |= record.is_uploaded
        has_collected |= record.is_collected


def _set_up_progress(club: Club, db: Connection, finished: int) -> SetUpProgress:
    account = bridgewebs_upload.account_of(club)
    return SetUpProgress(
        has_members=any(not each.guest for each in club.people.values()),
        has_national_id=bool(club.settings.club.national_id),
        has_kind_of_night=bool(club.settings.nights),
        has_bridgewebs_code=bool(account.club),
        has_bridgewebs_password=bool(account.password),
        has_session=bool(finished or sessions.latest_and_named(db, 1, ())),
        has_finished_session=bool(finished),
        has_clubs_stick=stick_names.has_clubs_stick(club),
        has_downloaded_backup=bool(stored_state.text(db, StateKey.SEQ_AT_BACKUP_DOWNLOAD)),
        is_new_club=finished <= _FIRST_FEW,
    )
