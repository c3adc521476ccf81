"""Entering, correcting and erasing results."""

from dataclasses import dataclass, replace

from appliance.club import claims
from appliance.club.club import DIRECTOR, Work, use_case
from appliance.club.ledger import Ledger, new_id
from appliance.errors import ConflictError, ForbiddenError, NotFoundError
from appliance.model.entrants import EntrantId
from appliance.model.history import Kind, Referral
from appliance.model.outcomes import Outcome, Played
from appliance.model.plan import Sitting
from appliance.model.results import PlayKey, Result, pairs_seated, play_key
from appliance.model.session import Section
from appliance.scoring.scored import Scored


@dataclass(frozen=True)
class Play:
    """Two pairs on a board, and the revision of their result that the sender last saw."""

    board: int
    ns: EntrantId
    ew: EntrantId
    saw: str | None = None

    @property
    def key(self) -> PlayKey:
        return play_key(self.board, self.ns, self.ew)


@dataclass(frozen=True)
class TableEntry:
    play: Play
    outcome: Outcome
    table: int
    round: int
    layout: str | None  # the revision of the movement that the phone was working from


@use_case
def confirm(work: Work, session_id: str, phone: str, entry: TableEntry) -> str | None:
    """Take a table's result. One that has gone stale goes to the director: the reply says why."""
    try:
        ledger, play, table = work.ledger(session_id), entry.play, entry.table
    except NotFoundError as error:
        raise NotFoundError(
            "This Trickbox does not have your session. The phone keeps the result, and will send "
            "it if the director restores the session from a backup."
        ) from error
    if not any(c.phone == phone and c.table == table for c in ledger.claims.values()):
        raise ForbiddenError(f"This phone is not scoring table {table}, so it cannot enter that.")
    sitting = _due(ledger, play)
    fits = sitting is not None and (sitting.table, sitting.round) == (table, entry.round)
    section = ledger.session.section_at.get(table)
    if not fits and section and entry.layout == ledger.head(section, Kind.LAYOUT):
        raise ForbiddenError(
            f"Those pairs do not play board {play.board} at table {table} in round {entry.round}."
        )
    seats = pairs_seated(play.ns, play.ew)
    result = Result(play.board, seats, entry.outcome, entry.outcome, entry.round, table)
    standing = section.results.get(play.key) if section else None
    if fits and standing and not standing.ruled and _same(standing.ns_outcome, entry.outcome):
        return None
    holder = ledger.holders.get(table)
    current = holder is not None and holder.phone == phone
    who = f"table {table}" if current else f"table {table}'s earlier phone"

    if reason := _stale(ledger, section if fits else None, play):
        referral = Referral(result, reason)
        if referral not in ledger.referrals.values():
            revision = ledger.refer(new_id(), referral)
            work.record(session_id, who, "refer", f"Board {play.board}: {reason}", revision)
            work.tell([])
        return f"Board {play.board} was not scored: {reason}. The director has your entry."

    revision = ledger.revise(ledger.section_of(play.ns), Kind.RESULT, play.key, result)
    work.record(session_id, who, "enter", f"Entered board {play.board}", revision)
    claims.reach(work, ledger, phone, table, entry.round)
    work.tell(_watching(ledger, result) - ({table} if current else set()))
    return None


@use_case
def rule(work: Work, session_id: str, play: Play, outcomes: tuple[Outcome, Outcome] | None) -> str:
    """The director enters, corrects or, with no outcomes, erases. Gives the new revision."""
    ledger = work.open_ledger(session_id)
    sitting, section = _scheduled(ledger, play), ledger.section_of(play.ns)
    if play.saw != ledger.head(section, Kind.RESULT, play.key):
        raise ConflictError(
            f"Board {play.board} at table {sitting.table} has changed since you opened it. "
            "Nothing was saved: look at it again."
        )
    standing = section.results.get(play.key)
    result = _ruled(sitting, play, outcomes) if outcomes else None
    affected = result or standing
    if affected is None:
        raise ConflictError(f"Board {play.board} has no result at table {sitting.table} to erase.")
    verb, did = ("correct", "Corrected") if standing else ("enter", "Entered")
    if result is None:
        verb, did = "erase", "Erased"
    why = f"{did} board {play.board} at table {sitting.table}"
    revision = ledger.revise(section, Kind.RESULT, play.key, result)
    work.record(session_id, DIRECTOR, verb, why, revision)
    work.tell(_watching(ledger, affected))
    return revision.id


def if_ruled(ledger: Ledger, play: Play, outcomes: tuple[Outcome, Outcome]) -> Scored:
    """The session as it would be. Nothing is saved."""
    result = _ruled(_scheduled(ledger, play), play, outcomes)
    return ledger.after(
        [ledger.revise(ledger.section_of(play.ns), Kind.RESULT, play.key, result)]
    ).scored


@use_case
def settle(work: Work, session_id: str, referral_id: str, use: bool) -> None:
    """Use a referred entry in place of whatever stands, or set it aside."""
    ledger = work.open_ledger(session_id) if use else work.ledger(session_id)
    referral = ledger.referrals.get(referral_id)
    if referral is None:
        raise NotFoundError("That entry has already been dealt with.")
    result = referral.result
    revisions = [ledger.refer(referral_id, None)]
    if use:
        sitting = place_for(ledger, referral)
        if sitting is None:
            raise ConflictError(f"The movement does not have those pairs on board {result.board}.")
        result = replace(result, round=sitting.round, table=sitting.table)
        revisions.append(
            ledger.revise(ledger.section_of(result.ns), Kind.RESULT, result.key, result)
        )
    why = f"{'Used' if use else 'Set aside'} table {result.table}'s entry for board {result.board}"
    work.record(session_id, DIRECTOR, "settle", why, *revisions)
    work.tell(_watching(ledger, result))


def place_for(ledger: Ledger, referral: Referral) -> Sitting | None:
    """Where a referred entry belongs in the movement as it is now."""
    result = referral.result
    return _due(ledger, Play(result.board, result.ns, result.ew))


def _due(ledger: Ledger, play: Play) -> Sitting | None:
    section = ledger.session.section_of.get(play.ns)
    plan = section.layout.plan if section else None
    sitting = plan.plays.get(play.key) if plan else None
    return sitting if sitting and sitting.ns == play.ns else None


def _scheduled(ledger: Ledger, play: Play) -> Sitting:
    sitting = _due(ledger, play)
    if sitting is None:
        raise NotFoundError(f"The movement does not have those pairs playing board {play.board}.")
    return sitting


def _ruled(sitting: Sitting, play: Play, outcomes: tuple[Outcome, Outcome]) -> Result:
    seats = pairs_seated(play.ns, play.ew)
    return Result(play.board, seats, *outcomes, sitting.round, sitting.table)


def _stale(ledger: Ledger, section: Section | None, play: Play) -> str | None:
    """`section` is None if the entry fits none."""
    if section is None:
        return "the movement had been changed"
    if play.key in section.results:
        return "it already had a different result"
    if ledger.session.closed:
        return "the session had finished"
    if play.saw != ledger.head(section, Kind.RESULT, play.key):
        return "the director had erased its result"
    return None


def _same(one: Outcome, other: Outcome) -> bool:
    """Two phones may remember the lead differently; that is no matter for the director."""
    if isinstance(one, Played) and isinstance(other, Played):
        return replace(one, lead=None) == replace(other, lead=None)
    return one == other


def _watching(ledger: Ledger, result: Result) -> set[int]:
    """The tables whose phones may be showing this board."""
    tables = {result.table} if result.table else set()
    for table, claim in ledger.holders.items():
        section = ledger.session.section_at[table]
        sitting = section.layout.sitting(claim.round, table)
        if (
            sitting
            and result.board in sitting.boards
            and (sitting.plays.get(result.board) in section.results)
        ):
            tables.add(table)
    return tables
