"""What the director is told about damaged data, until they have read it."""

from collections.abc import Collection

from appliance.club.club import Club, Work, use_case
from appliance.store import sealed_sessions, settings
from appliance.store.database import Connection
from appliance.store.settings import Secret

IF_IT_HAPPENS_AGAIN = "If this happens again, replace the memory card or disk."
_MOST_NAMED = 10


def notice(club: Club) -> str:
    return club.recall("recovery", lambda db: settings.secret(db, Secret.RECOVERY))


@use_case
def acknowledge(work: Work) -> None:
    settings.save_secret(work.db, Secret.RECOVERY, "")
    work.stale.add("recovery")
    work.tell([])


def tell(club: Club, remark: str) -> None:
    with club.working() as work:
        add(work.db, remark)
        work.stale.add("recovery")
        work.tell([])


def add(db: Connection, remark: str) -> None:
    """After whatever is still unread."""
    unread = settings.secret(db, Secret.RECOVERY)
    if remark not in unread:
        settings.save_secret(db, Secret.RECOVERY, f"{unread} {remark}".strip())


def lost_sessions(db: Connection) -> set[str]:
    """The ids of the sealed sessions that are known to have no good copy."""
    return set(settings.secret(db, Secret.LOST_SESSIONS).split())


def note_lost_sessions(db: Connection, ids: Collection[str]) -> None:
    """Just these are lost now. The director is told of each one once, and of each that is back."""
    known, raw = lost_sessions(db), sealed_sessions.driver(db)
    if newly := [sealed_sessions.title_of(raw, each) for each in ids if each not in known]:
        add(db, about_lost(newly))
    if back := [sealed_sessions.title_of(raw, each) for each in known.difference(ids)]:
        add(db, f"Trickbox has got back {_listed(back)}.")
    if newly or back:
        settings.save_secret(db, Secret.LOST_SESSIONS, " ".join(sorted(ids)))


def about_lost(titles: Collection[str]) -> str:
    return (
        f"There is no good copy here of {_listed(titles)}, so "
        f"{'that session' if len(titles) == 1 else 'those sessions'} cannot be opened, and may be "
        "missing from the competitions. The others are unharmed. The manual's page on backups says "
        "what to do."
    )


def _listed(titles: Collection[str]) -> str:
    more = len(titles) - _MOST_NAMED
    return "; ".join(sorted(titles)[:_MOST_NAMED]) + f"; and {more} more" * (more > 0)
