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
    if not fits and entry.layout == ledger.head(Kind.LAYOUT):
        raise ForbiddenError(
            f"Those pairs do not play board {play.board} at table {table} in round {entry.round}."
        )
    seats = pairs_seated(play.ns, play.ew)
    result = Result(play.board, seats, entry.outcome, entry.outcome, entry.round, table)
    standing = ledger.section.results.get(play.key)
    if fits and standing and _same(standing.ns_outcome, entry.outcome):
        return None
    holder = ledger.holders.get(table)
    current = holder is not None and holder.phone == phone
    who = f"table {table}" if current else f"table {table}'s earlier phone"

    if reason := _stale(ledger, play, fits):
        referral = Referral(result, reason)
        if referral not in ledger.referrals.values():
            revision = ledger.revise(Kind.REFERRAL, new_id(), referral)
            work.record(session_id, who, "refer", f"Board {play.board}: {reason}", revision)
            work.tell([])
        return f"Board {play.board} was not scored: {reason}. The director has your entry."

    revision = ledger.revise(Kind.RESULT, play.key, result)
    work.record(session_id, who, "enter", f"Entered board {play.board}", revision)
    claims.reach(work, ledger, phone, table, entry.round)
    work.tell(_watching(ledger, result) - ({table} if current else set()))
    return None


@use_case
def rule(work: Work, session_id: str, play: Play, outcomes: tuple[Outcome, Outcome] | None) -> str:
    """The director enters, corrects or, with no outcomes, erases. Gives the new revision."""
    ledger = work.open_ledger(session_id)
    sitting = _due(ledger, play)
    if sitting is None:
        raise NotFoundError(f"The movement does not have those pairs playing board {play.board}.")
    if play.saw != ledger.head(Kind.RESULT, play.key):
        raise ConflictError(
            f"Board {play.board} at table {sitting.table} has changed since you opened it. "
            "Nothing was saved: look at it again."
        )
    standing = ledger.section.results.get(play.key)
    result = None
    if outcomes:
        seats = pairs_seated(play.ns, play.ew)
        result = Result(play.board, seats, *outcomes, sitting.round, sitting.table)
    affected = result or standing
    if affected is None:
        raise ConflictError(f"Board {play.board} has no result at table {sitting.table} to erase.")
    verb, did = ("correct", "Corrected") if standing else ("enter", "Entered")
    if result is None:
        verb, did = "erase", "Erased"
    why = f"{did} board {play.board} at table {sitting.table}"
    revision = ledger.revise(Kind.RESULT, play.key, result)
    work.record(session_id, DIRECTOR, verb, why, revision)
    work.tell(_watching(ledger, affected))
    return revision.id


@use_case
def settle(work: Work, session_id: str, referral_id: str, use: bool) -> None:
    """Use a referred entry in place of whatever stands, or set it aside."""
    ledger = work.open_ledger(session_id) if use else work.ledger(session_id)
    referral = ledger.referrals.get(referral_id)
    if referral is None:
        raise NotFoundError("That entry has already been dealt with.")
    result = referral.result
    revisions = [ledger.revise(Kind.REFERRAL, referral_id, None)]
    if use:
        sitting = place_for(ledger, referral)
        if sitting is None:
            raise ConflictError(f"The movement does not have those pairs on board {result.board}.")
        result = replace(result, round=sitting.round, table=sitting.table)
        revisions.append(ledger.revise(Kind.RESULT, result.key, result))
    why = f"{'Used' if use else 'Set aside'} table {result.table}'s entry for board {result.board}"
    work.record(session_id, DIRECTOR, "settle", why, *revisions)
    work.tell(_watching(ledger, result))


def place_for(ledger: Ledger, referral: Referral) -> Sitting | None:
    """Where a referred entry belongs in the movement as it is now."""
    result = referral.result
    return _due(ledger, Play(result.board, result.ns, result.ew))


def _due(ledger: Ledger, play: Play) -> Sitting | None:
    plan = ledger.section.layout.plan
    sitting = plan.plays.get(play.key) if plan else None
    return sitting if sitting and sitting.ns == play.ns else None


def _stale(ledger: Ledger, play: Play, fits: bool) -> str | None:
    if not fits:
        return "the movement had been changed"
    if play.key in ledger.section.results:
        return "it already had a different result"
    if ledger.session.closed:
        return "the session had finished"
    if play.saw != ledger.head(Kind.RESULT, play.key):
        return "the director had erased its result"
    return None


def _same(one: Outcome, other: Outcome) -> bool:
    """Two phones may remember the lead differently; that is no matter for the director."""
    if isinstance(one, Played) and isinstance(other, Played):
        return replace(one, lead=None) == replace(other, lead=None)
    return one == other


def _watching(ledger: Ledger, result: Result) -> set[int]:
    """The tables whose phones may be showing this board."""
    layout = ledger.section.layout
    tables = {result.table} if result.table else set()
    for table, claim in ledger.holders.items():
        sitting = layout.sitting(claim.round, table)
        if (
            sitting
            and result.board in sitting.boards
            and (sitting.plays.get(result.board) in ledger.section.results)
        ):
            tables.add(table)
    return tables
