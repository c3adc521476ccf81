"""Starting, describing, finishing and reopening a session."""

from dataclasses import replace

from appliance.club import events, layouts, library, terms, typed
from appliance.club.club import DIRECTOR, Club, Work, use_case
from appliance.club.ledger import Ledger, new_id
from appliance.club.preferences import checked_conventions, checked_rules
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.model.history import Kind
from appliance.model.rules import Conventions, Method, Rules
from appliance.model.session import Details, Section, Session
from appliance.movements.library import whole_tables
from appliance.scoring.totals import one_direction_each
from appliance.store import history, sessions, standings


@use_case
def start(work: Work, details: Details, rules: Rules, tables: float, event: str = "") -> str:
    """The phones move to the new session, so the one before must be finished."""
    tonight = work.club.tonight
    if tonight and not tonight.session.closed:
        earlier = tonight.session.details
        raise ConflictError(
            f"{earlier.title} of {earlier.date:%d/%m/%Y} is still open. Finish it first."
        )
    section, settings = Section(new_id()), work.club.settings
    session = Session(
        new_id(),
        _checked(work, details),
        settings.club,
        (section,),
        checked_rules(rules),
        conventions=settings.conventions,
        event=events.find(work.club, event).id if event else events.alone(work),
    )
    layout = layouts.without_movement(
        section, tables, layouts.lowest_free(whole_tables(tables), ())
    )
    sessions.add(work.db, session)
    events.require_one_unit(work, session.event)
    ledger = work.ledgers[session.id] = Ledger(session)
    why = f"Started with {tables:g} tables"
    work.record(session.id, DIRECTOR, "start", why, ledger.revise(section, Kind.LAYOUT, "", layout))
    work.stale.add("newest")
    work.tell()
    return session.id


@use_case
def describe(work: Work, session_id: str, details: Details) -> None:
    """Allowed after the finish too, when no score depends on the details."""
    work.change_session(session_id, details=_checked(work, details, session_id))
    work.record(session_id, DIRECTOR, "describe", "Changed the session's details")
    if not work.ledger(session_id).session.closed:
        terms.renew(work, session_id)  # handicaps from history go by the date
    work.tell()


@use_case
def rescore(work: Work, session_id: str, rules: Rules, conventions: Conventions) -> None:
    """Change how the session is scored. A finished one stays finished, with new standings."""
    old = work.ledger(session_id).session
    if rules.method is Method.AGGREGATE:
        one_direction_each(old)
    rules, conventions = checked_rules(rules), checked_conventions(conventions)
    work.change_session(session_id, rules=rules, conventions=conventions)
    events.require_one_unit(work, old.event)
    work.record(session_id, DIRECTOR, "rescore", "Changed how the session is scored")
    if rules.handicaps != old.rules.handicaps or rules.stratified > old.rules.stratified:
        terms.renew(work, session_id)
    if old.closed:
        _store_standings(work, session_id)
    work.tell()


@use_case
def take_club_details(work: Work, session_id: str) -> None:
    work.change_session(session_id, club=work.club.settings.club)
    work.record(session_id, DIRECTOR, "describe", "Took the club's current details")
    work.tell([])


@use_case
def finish(work: Work, session_id: str) -> None:
    work.open_ledger(session_id)
    work.change_session(session_id, closed=True)
    _store_standings(work, session_id)
    library.note_use(work, work.ledger(session_id).session)
    work.record(session_id, DIRECTOR, "finish", "Finished the session")
    work.tell()


@use_case
def reopen(work: Work, session_id: str) -> None:
    if not work.ledger(session_id).session.closed:
        raise ConflictError("This session is already open.")
    work.change_session(session_id, closed=False)
    work.record(session_id, DIRECTOR, "reopen", "Reopened the session")
    work.tell()


def every(club: Club) -> list[Session]:
    with club.database.reading() as db:
        return sessions.every(db)


def awaiting_director(club: Club) -> set[str]:
    """The sessions in which an entry from a table waits for a decision."""
    with club.database.reading() as db:
        return history.sessions_with_referrals(db)


def named(club: Club, name: str | None) -> Ledger:
    """By id, `YYYYMMDD[_suffix]` or `YYYY-MM-DD[_suffix]`; by default the one last started."""
    if name is None:
        if club.tonight is None:
            raise NotFoundError("The club has no sessions yet.")
        return club.tonight
    known = every(club)
    for session in known:
        if name.replace("-", "").casefold() in (session.id, session.details.key.casefold()):
            return club.ledger(session.id)
    latest = ", ".join(session.details.key for session in known[:5]) or "none"
    raise NotFoundError(f'There is no session "{name}". The latest are: {latest}.')


def _store_standings(work: Work, session_id: str) -> None:
    ledger = work.ledger(session_id)
    standings.renew(work.db, ledger.scored)
    events.outdate(work, ledger.session.event, since=session_id)


def _checked(work: Work, details: Details, own_id: str = "") -> Details:
    if not 1950 <= details.date.year <= 2199:
        raise InvalidError(f"The year cannot be {details.date.year}.", field="date")
    if details.ecats_session is not None and not 1 <= details.ecats_session <= 999_999:
        raise InvalidError("An ECATS session number has 1 to 6 digits.", field="ecats_session")
    details = replace(
        details,
        title=typed.words(details.title, "session's title", "title", required=True),
        suffix=typed.code(details.suffix, "suffix", "suffix"),
        director=typed.words(details.director, "director's name", "director"),
        scorer=typed.words(details.scorer, "scorer's name", "scorer"),
    )
    for other in sessions.every(work.db):
        if other.id != own_id and other.details.key.casefold() == details.key.casefold():
            raise ConflictError(
                f"{other.details.title} is already on {details.date:%d/%m/%Y}. To hold another "
                "session that day, give it a different suffix, such as 2.",
                field="suffix",
            )
    return details
