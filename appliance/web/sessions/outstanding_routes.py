"""The console's routes for what is still owed from earlier nights."""

from appliance.club.app import outstanding
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import ClubDep, Key, ServicesDep
from appliance.web.http.result_queue import AFTER_RESULTS
from appliance.web.http.routers import for_console

router = for_console()


@router.get("/outstanding", dependencies=AFTER_RESULTS)
def show_outstanding(services: ServicesDep) -> outstanding.Outstanding:
    """Lists the recent sessions that are still owed something, and says if a backup is due.

    It also has the facts for a new club's checklist.
    """
    return outstanding.outstanding(services)


@router.post("/sessions/{session}/outstanding/dismiss")
def dismiss_session_reminder(state: VisibleSession, club: ClubDep, key: Key) -> None:
    """Stops the reminders to upload or collect a finished session, until it is next changed."""
    outstanding.dismiss_session(club, key, state.session.id)


@router.post("/outstanding/dismiss-backups")
def dismiss_backup_reminder(club: ClubDep, key: Key) -> None:
    """Stops the reminders to take a backup away, until one is next downloaded."""
    outstanding.dismiss_backups(club, key)
