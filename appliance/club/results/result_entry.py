"""The director entering, correcting and erasing results."""

from collections import Counter
from dataclasses import dataclass, replace

from appliance.club.access import participation
from appliance.club.core.club import DIRECTOR, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.errors import ConflictError, NotFoundError
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import Outcomes
from appliance.model.results.result import PlayKey, Result, play_key
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.history import Kind, Referral
from appliance.model.sessions.session import Section, Session
from appliance.model.table.itineraries import tables_left_for
from appliance.model.table.participation import BoardPart
from appliance.model.text import capital, numbered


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


@use_case
def rule(work: Work, session_id: str, play: Play, outcomes: Outcomes | None) -> str:
    """Enters or corrects a result or, with no outcomes, erases it. Returns the action's id."""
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
    sitting = due_at(ledger, play)
    if sitting and outcomes and given(line, outcomes).played and not line.played:
        # The table has not confirmed it, so its traveller waits for the end of the round.
        part = BoardPart(earned=True, joined=len(ledger.devices.claims))
        participation.earn(work, session_id, sitting, play.key, part)
    work.tell(watching(ledger, line))
    return action


def if_ruled(ledger: Ledger, play: Play, outcomes: Outcomes) -> Ledger:
    """Returns the session as it would be with that result. Nothing is saved."""
    result = given(line_for(ledger, play), outcomes)
    after = ledger.after([ledger.revise(ledger.section_of(play.ns), Kind.RESULT, play.key, result)])
    require_one_score_each(after.session)
    return after


@use_case
def settle(work: Work, session_id: str, referral_id: str, use: bool) -> str:
    """Uses a referred entry in place of any result, or sets it aside. Returns the action's id."""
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
    work.tell(watching(ledger, result))
    return action


def place_for(ledger: Ledger, referral: Referral) -> Result | None:
    """Returns the traveller line that a referred entry belongs on now, or None if it has none."""
    result = referral.result
    play = Play(result.board, result.ns, result.ew)
    section = ledger.session.section_of.get(result.ns)
    line = section and section.line(play.key)
    return line if line and (line.ns == result.ns or due_at(ledger, play)) else None


def line_for(ledger: Ledger, play: Play) -> Result:
    """Returns a play's traveller line, or refuses if the movement does not have that play."""
    section = ledger.session.section_of.get(play.ns)
    line = section and section.line(play.key)
    if not line or line.ns != play.ns:
        raise NotFoundError(f"The movement does not have those pairs playing board {play.board}.")
    return line


def given(line: Result, outcomes: Outcomes) -> Result:
    """Returns the line with those outcomes."""
    return replace(line, ns_outcome=outcomes[0], ew_outcome=outcomes[1])


def where(section: Section, line: Result) -> str:
    """Describes a line, as in `board 3 at table 2` or `board 3 for pairs 1 and 11`."""
    if line.table:
        return f"board {line.board} at table {line.table}"
    pairs = [section.layout.by_id[each].number for each in line.scorers or (line.ns, line.ew)]
    return f"board {line.board} for {numbered(section.layout.contestants[0].party.noun, pairs)}"


def require_one_score_each(session: Session) -> None:
    """Refuses if any entrant has two scores on one board."""
    scores = Counter((each.board, pair) for each in session.results for pair in each.scorers)
    for (board, pair), times in scores.items():
        if times > 1:
            raise ConflictError(
                f"That would give {session.entrants[pair].label} two scores on board {board}. "
                "Erase its other one first."
            )


def due_at(ledger: Ledger, play: Play) -> Sitting | None:
    """Returns the sitting at which the movement has that play, that way round, if any."""
    section = ledger.session.section_of.get(play.ns)
    plan = section.layout.plan if section else None
    sitting = plan.plays.get(play.key) if plan else None
    return sitting if sitting and sitting.ns == play.ns else None


def watching(ledger: Ledger, result: Result) -> set[int]:
    """Returns the tables whose devices may be showing this board, or a round that it ends.

    `ledger` is the session as it was before the result.
    """
    section, live = ledger.session.section_of.get(result.ns), ledger.devices.live
    plan = section and not section.layout.matches and section.layout.plan
    if not (result.table and section and plan and result.key in plan.plays):
        # A result outside the plan may stand in for any table's play.
        return set(ledger.session.section_at)
    tables = {result.table} | tables_left_for(section, plan.plays[result.key])
    for table, round in {(each.table, each.round) for each in live}:
        section = ledger.session.section_at.get(table)
        sitting = section and section.layout.sitting(round, table)
        if section and sitting and sitting.plays.get(result.board) in section.results:
            tables.add(table)
    return tables
