"""Entering, correcting and erasing results."""

from collections import Counter
from dataclasses import dataclass, replace

from appliance.club import claims
from appliance.club.club import DIRECTOR, Work, use_case
from appliance.club.ledger import Ledger, new_id
from appliance.errors import ConflictError, ForbiddenError, NotFoundError
from appliance.model.entrants import EntrantId
from appliance.model.history import Kind, Referral
from appliance.model.outcomes import Outcome, Outcomes, Played
from appliance.model.plan import Sitting
from appliance.model.results import PlayKey, Result, pairs_seated, play_key
from appliance.model.session import Section, Session
from appliance.model.text import capital, numbered
from appliance.scoring.doubts import lead_fits

ASKED = "the table asked for a correction"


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
    correction: bool = False  # the table knows that there is a result, and says it is wrong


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
    pairs = section.seating(sitting, play.board) if fits and section and sitting else None
    seats = pairs_seated(*pairs or (play.ns, play.ew))
    result = Result(play.board, seats, entry.outcome, entry.outcome, entry.round, table)
    standing = section.results.get(play.key) if section and fits else None
    asks = entry.correction and standing is not None
    if standing == result or (standing and not asks and _same(standing, entry.outcome)):
        return None
    holder = ledger.holders.get(table)
    current = holder is not None and holder.phone == phone
    who = f"table {table}" if current else f"table {table}'s earlier phone"

    if reason := ASKED if asks else _stale(ledger, section if fits else None, play):
        referral = Referral(result, reason)
        if referral not in ledger.referrals.values():
            revision = ledger.refer(new_id(), referral)
            work.record(session_id, who, "refer", f"Board {play.board}: {reason}", revision)
            work.tell([])
        if asks:
            return None
        return f"Board {play.board} was not scored: {reason}. The director has your entry."

    revision = ledger.revise(ledger.section_of(play.ns), Kind.RESULT, play.key, result)
    verb, why = "enter", f"Entered board {play.board}"
    dealt = ledger.session.deals.get(play.board)
    if dealt and lead_fits(entry.outcome, dealt.deal) is False:
        verb, why = "warn", f"{why}, with a lead that does not fit the deal"
    work.record(session_id, who, verb, why, revision)
    claims.reach(work, ledger, phone, table, entry.round)
    work.tell(_watching(ledger, result) - ({table} if current else set()))
    return None


@use_case
def rule(work: Work, session_id: str, play: Play, outcomes: Outcomes | None) -> str:
    """The director enters, corrects or, with no outcomes, erases. Gives the action's id."""
    ledger = work.open_ledger(session_id)
    line, section = line_for(ledger, play), ledger.section_of(play.ns)
    if play.saw != ledger.head(section, Kind.RESULT, play.key):
        raise ConflictError(
            f"{capital(where(section, line))} has changed since you opened it. "
            "Nothing was saved: look at it again."
        )
    standing = play.key in section.results
    if not (outcomes or standing):
        raise ConflictError(f"Board {play.board} has no result at table {line.table} to erase.")
    verb, did = ("correct", "Corrected") if standing else ("enter", "Entered")
    if outcomes is None:
        verb, did = "erase", "Erased"
    revision = ledger.revise(section, Kind.RESULT, play.key, outcomes and given(line, outcomes))
    action = work.record(session_id, DIRECTOR, verb, f"{did} {where(section, line)}", revision)
    require_one_score_each(work.ledger(session_id).session)
    work.tell(_watching(ledger, line))
    return action


def if_ruled(ledger: Ledger, play: Play, outcomes: Outcomes) -> Ledger:
    """The session as it would be. Nothing is saved."""
    result = given(line_for(ledger, play), outcomes)
    after = ledger.after([ledger.revise(ledger.section_of(play.ns), Kind.RESULT, play.key, result)])
    require_one_score_each(after.session)
    return after


@use_case
def settle(work: Work, session_id: str, referral_id: str, use: bool) -> str:
    """Use a referred entry in place of whatever stands, or set it aside. Gives the action's id."""
    ledger = work.open_ledger(session_id) if use else work.ledger(session_id)
    referral = ledger.referrals.get(referral_id)
    if referral is None:
        raise NotFoundError("That entry has already been dealt with.")
    result = referral.result
    revisions = [ledger.refer(referral_id, None)]
    if use:
        line = place_for(ledger, referral)
        if line is None:
            raise ConflictError(f"The movement does not have those pairs on board {result.board}.")
        result = given(line, (result.ns_outcome, result.ew_outcome))
        revisions.append(
            ledger.revise(ledger.section_of(result.ns), Kind.RESULT, result.key, result)
        )
    why = f"{'Used' if use else 'Set aside'} table {result.table}’s entry for board {result.board}"
    action = work.record(session_id, DIRECTOR, "settle", why, *revisions)
    require_one_score_each(work.ledger(session_id).session)
    work.tell(_watching(ledger, result))
    return action


def place_for(ledger: Ledger, referral: Referral) -> Result | None:
    """The line that a referred entry belongs on, in the session as it is now."""
    result = referral.result
    play = Play(result.board, result.ns, result.ew)
    section = ledger.session.section_of.get(result.ns)
    line = section and section.line(play.key)
    return line if line and (line.ns == result.ns or _due(ledger, play)) else None


def line_for(ledger: Ledger, play: Play) -> Result:
    section = ledger.session.section_of.get(play.ns)
    line = section and section.line(play.key)
    if not line or line.ns != play.ns:
        raise NotFoundError(f"The movement does not have those pairs playing board {play.board}.")
    return line


def given(line: Result, outcomes: Outcomes) -> Result:
    return replace(line, ns_outcome=outcomes[0], ew_outcome=outcomes[1])


def where(section: Section, line: Result) -> str:
    """`board 3 at table 2`, or `board 3 for pairs 1 and 11`."""
    if line.table:
        return f"board {line.board} at table {line.table}"
    pairs = [section.layout.by_id[each].number for each in line.scorers or (line.ns, line.ew)]
    return f"board {line.board} for {numbered(section.layout.contestants[0].party.noun, pairs)}"


def require_one_score_each(session: Session) -> None:
    scores = Counter((each.board, pair) for each in session.results for pair in each.scorers)
    for (board, pair), times in scores.items():
        if times > 1:
            raise ConflictError(
                f"That would give {session.entrants[pair].label} two scores on board {board}. "
                "Erase its other one first."
            )


def _due(ledger: Ledger, play: Play) -> Sitting | None:
    section = ledger.session.section_of.get(play.ns)
    plan = section.layout.plan if section else None
    sitting = plan.plays.get(play.key) if plan else None
    return sitting if sitting and sitting.ns == play.ns else None


def _stale(ledger: Ledger, section: Section | None, play: Play) -> str | None:
    """`section` is None if the entry fits none."""
    if section is None:
        return "the movement had been changed"
    if play.key in section.results:
        return "it already had a different result"
    if play.key not in section.due:
        return "one of the pairs already had a score on it"
    if ledger.session.closed:
        return "the session had finished"
    if play.saw != ledger.head(section, Kind.RESULT, play.key):
        return "the director had erased its result"
    return None


def _same(standing: Result, other: Outcome) -> bool:
    """Two phones may remember the lead differently; that is no matter for the director."""
    one = standing.ns_outcome
    if isinstance(one, Played) and isinstance(other, Played):
        one = replace(one, lead=other.lead)
    return one == other and not standing.ruled


def _watching(ledger: Ledger, result: Result) -> set[int]:
    """The tables whose phones may be showing this board."""
    section = ledger.session.section_of.get(result.ns)
    if not (result.table and section and section.layout.plan) or section.layout.matches:
        return set(ledger.holders)
    if result.key not in section.layout.plan.plays:  # it stands in for other tables' plays
        return {result.table, *ledger.holders}
    tables = {result.table}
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
