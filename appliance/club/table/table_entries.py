"""Scores or refers the results that tablets and players' phones send."""

from dataclasses import dataclass, replace

from appliance.club.access import outbox, participation
from appliance.club.core.club import UnitOfWork
from appliance.club.core.session_state import SessionState, new_id
from appliance.club.results import result_entry
from appliance.club.results.result_entry import Play
from appliance.club.table import second_entries
from appliance.errors import ForbiddenError, NotFoundError
from appliance.messages import Message
from appliance.model.results.outcomes import Outcome, Played, lead_fits
from appliance.model.results.result import PlayKey, Result, pairs_seated
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.actors import Actor, TableActor
from appliance.model.sessions.history import RecordKind, Referral, ReferralReason
from appliance.model.sessions.progress import has_board_to_play
from appliance.model.sessions.session import Section
from appliance.model.sessions.verbs import Verb
from appliance.model.table.itineraries import has_begun, rounds_mostly_over
from appliance.model.table.participation import BoardPart
from appliance.model.table.table_claim import Claim, ClaimEnding
from appliance.store.sessions import history


@dataclass(frozen=True)
class TableEntry:
    """A result as a device sends it, with what the device knew at the time."""

    play: Play
    outcome: Outcome
    table: int
    round: int
    layout: str | None  # This is the revision of the movement that the device was working from.
    correction: bool = False  # The table knows that there is a result, and says it is wrong.
    confirmed: bool = True  # It is False if only one side had confirmed the entry.
    joined: int | None = None  # This many devices had joined, as far as this one knew at the time.
    instead_of: int | None = None  # This is the board that it was first entered as, by mistake.
    id: str | None = None  # It is the same however often the entry is sent.
    resent: bool = False  # It is from before a restore, or was once refused. It earns nothing.


@dataclass(frozen=True)
class _Received:
    """An entry that fits the movement, with the device that sent it."""

    entry: TableEntry
    claim: Claim
    section: Section
    sitting: Sitting
    result: Result
    # It is resent by a device that has rejoined, so the record of what that earned may be lost.
    after_restore: bool

    @property
    def who(self) -> TableActor:
        return _who(self.claim, self.entry.table)


def confirm(work: UnitOfWork, session_id: str, phone: str, entry: TableEntry) -> str | None:
    """Scores a table's result, or refers it to the director if it has gone stale.

    Returns the sentence that tells the table why it was not scored, or None if there is nothing to
    tell.
    """
    state, play = _state(work, session_id), entry.play
    if not outbox.receive(work, session_id, phone, entry.id):
        return None
    claim = participation.claim_that_sent(state, phone, entry.table, entry.round)
    section, sitting = (
        state.session.section_at.get(entry.table),
        result_entry.planned_sitting(state, play),
    )
    if not (section and sitting and (sitting.table, sitting.round) == (entry.table, entry.round)):
        if section and entry.layout == state.head(section, RecordKind.LAYOUT):
            raise ForbiddenError(
                Message(
                    "Those pairs do not play board {board} at table {table} in round {round}.",
                    board=play.board,
                    table=entry.table,
                    round=entry.round,
                )
            )
        as_sent = Referral(_result(entry, play.ns, play.ew), ReferralReason.MOVEMENT_CHANGED)
        return _refer(work, session_id, _who(claim, entry.table), as_sent)

    result = _result(entry, *section.seating(sitting, play.board))
    after_restore = entry.resent and outbox.has_rejoined(work, session_id, phone)
    got = _Received(entry, claim, section, sitting, result, after_restore)
    if reason := _why_not_from_table(state, got):
        return _refer(work, session_id, got.who, Referral(result, reason))
    referred = (_handle_resent if entry.resent else _handle_new)(work, state, got)
    if mistaken := _first_entered_as(got):
        participation.revoke_board_access(work, session_id, sitting, mistaken.key)
    return referred


def _handle_new(work: UnitOfWork, state: SessionState, got: _Received) -> str | None:
    session_id, entry, claim, sitting = state.session.id, got.entry, got.claim, got.sitting
    result, play, standing = got.result, got.entry.play, got.section.results.get(got.result.key)
    if standing and entry.correction and entry.confirmed:
        _ask_to_correct(work, state, got, standing)
    elif standing and _agrees(standing, entry.outcome):
        if entry.confirmed:
            second_entries.share_with(work, session_id, claim, sitting, play.key)
    elif standing and second_entries.can_be_settled_at_table(state, claim, sitting, play.key):
        second_entries.open_dispute(work, session_id, claim, sitting, result)
    elif not entry.confirmed:
        _refer(work, session_id, got.who, Referral(result, ReferralReason.HALF_CONFIRMED))
    elif reason := _why_not_scored(state, got):
        return _refer(work, session_id, got.who, Referral(result, reason))
    else:
        _score(work, state, got)
    return None


def _handle_resent(work: UnitOfWork, state: SessionState, got: _Received) -> str | None:
    """Scores or refers an entry that is sent again. No device is shown anything because of it.

    Devices come back in any order, so a correction may arrive before the result that it corrects.
    """
    session_id, entry, result = state.session.id, got.entry, got.result
    standing = got.section.results.get(result.key)
    if entry.correction and entry.confirmed:
        second_entries.drop_request(work, session_id, got.who, got.sitting, result.key)
        if not (standing == result and got.after_restore):
            _refer(work, session_id, got.who, Referral(result, ReferralReason.ASKED))
        return None
    reason = _why_not_scored(state, got) if entry.confirmed else ReferralReason.HALF_CONFIRMED
    past = _past_results(work, session_id, result) if reason else {}
    saw_lost_erasure = got.after_restore and entry.play.saw and entry.play.saw not in past
    if reason is None or (reason is ReferralReason.ERASED and saw_lost_erasure):
        _score(work, state, got)
    elif not any(each and _agrees(each, entry.outcome) for each in past.values()):
        return _refer(work, session_id, got.who, Referral(result, reason))
    return None


def _past_results(work: UnitOfWork, session_id: str, result: Result) -> dict[str, Result | None]:
    """Returns every result that the play has had, by revision, with None for an erasure."""
    return {
        id: content if isinstance(content, Result) else None
        for action, _ in history.log(work.db, session_id, result.board)
        for id, (_, kind, play), content, _ in action.revisions
        if (kind, play) == (RecordKind.RESULT, result.key)
    }


def _state(work: UnitOfWork, session_id: str) -> SessionState:
    try:
        return work.session_state(session_id)
    except NotFoundError as error:
        raise NotFoundError(
            Message(
                "This Trickbox does not have your session. The phone keeps the result, and will "
                "send it if the director restores the session from a backup."
            )
        ) from error


def _who(claim: Claim, table: int) -> TableActor:
    return TableActor(table, earlier_phone=bool(claim.ending))


def _result(entry: TableEntry, ns: str, ew: str) -> Result:
    outcome = entry.outcome
    return Result(
        entry.play.board, pairs_seated(ns, ew), outcome, outcome, entry.round, entry.table
    )


def _why_not_from_table(state: SessionState, got: _Received) -> ReferralReason | None:
    """Returns why the sender may not score at that table, or None if it may.

    Such an entry is not even compared with the result, as the answer would give that away.
    """
    if got.claim.person and got.claim.ending is ClaimEnding.FREED:
        return ReferralReason.PHONE_REMOVED
    if not participation.serves(state, got.claim, got.sitting.table, got.sitting.round):
        return ReferralReason.NOT_AT_TABLE
    return None


def _why_not_scored(state: SessionState, got: _Received) -> ReferralReason | None:
    section, play = got.section, got.entry.play
    if play.key in section.results:
        return ReferralReason.DIFFERENT
    if not section.is_due(play.key):
        return ReferralReason.SCORED_ELSEWHERE
    if state.session.closed:
        return ReferralReason.FINISHED
    # With no revision at all, the one that the device saw was lost in a restore.
    if state.head(section, RecordKind.RESULT, play.key) not in (play.saw, None):
        return ReferralReason.ERASED
    if got.entry.instead_of and not _entered_by_mistake(state, got):
        return ReferralReason.WRONG_BOARD
    return None


def _refer(work: UnitOfWork, session_id: str, who: Actor, referral: Referral) -> str:
    state, result = work.session_state(session_id), referral.result
    if referral not in state.referrals.values():
        revision = state.revise_referral(new_id(), referral)
        work.record(session_id, who, Verb.REFER, referral.description, revision)
        work.notify([result.table] if result.table else [])
    return f"Board {result.board} was not scored: {referral.reason}. The director has your entry."


def _score(work: UnitOfWork, state: SessionState, got: _Received) -> None:
    session_id, entry, result = state.session.id, got.entry, got.result
    revisions = [state.revise(got.section, RecordKind.RESULT, result.key, result)]
    verb, why = Verb.ENTER, Message("Entered board {board}", board=result.board)
    if mistaken := _entered_by_mistake(state, got):
        revisions.append(state.revise(got.section, RecordKind.RESULT, mistaken.key, None))
        verb = Verb.CORRECT
        why = Message(
            "Moved the result of board {mistaken} to board {board}",
            mistaken=mistaken.board,
            board=result.board,
        )
    elif _lead_fails(state, result):
        verb = Verb.ENTER_WITH_WARNING
        why = Message(
            "Entered board {board}, with a lead that does not fit the deal", board=result.board
        )
    revisions += [
        state.revise_referral(id, None)
        for id, each in state.referrals_on(result.key, ReferralReason.HALF_CONFIRMED).items()
        if _agrees(each.result, entry.outcome)
    ]
    work.record(session_id, got.who, verb, why, *revisions)
    if not (got.claim.ending or entry.resent):
        _record_earned(work, state, got)
    tables = result_entry.tables_to_notify(state, result)
    if participation.devices_for(state, got.sitting) == [got.claim]:
        tables -= {entry.table}  # The sender is alone there, and fetches its own view.
    work.notify(tables)


def _record_earned(work: UnitOfWork, state: SessionState, got: _Received) -> None:
    """Records which devices have earned the board that has just been scored.

    `state` is the session as it was before the result.
    """
    session_id, sitting, play = state.session.id, got.sitting, got.result.key
    everybody = len(state.devices.claims)
    joined = min(got.entry.joined or everybody, everybody)
    revision = work.session_state(session_id).head(got.section, RecordKind.RESULT, play) or ""
    in_order = _is_in_order(
        work.session_state(session_id).section(got.section.label), sitting, play
    )
    part = BoardPart(earned=True, in_order=in_order, joined=joined, revision=revision)
    if got.claim.round <= sitting.round:
        participation.arrive(work, session_id, got.claim, sitting)
    _bring_tablet_along(work, session_id, got)
    keyers = [got.claim, *_confirmed_first_on(work, state, got)]
    participation.grant_board_access(work, session_id, sitting, play, part, keyers)
    participation.vouch_for(work, session_id, keyers)


def _confirmed_first_on(work: UnitOfWork, state: SessionState, got: _Received) -> list[Claim]:
    """Returns the device on which the other side confirmed, unless it is a tablet that moved."""
    offered = work.club.half_confirmed.get((state.session.id, got.result.key))
    if not offered or (offered.outcome, offered.saw) != (got.entry.outcome, got.entry.play.saw):
        return []
    return [
        each
        for each in participation.other_devices_at(state, got.claim, got.sitting)
        if each.id == offered.claim
        and (not each.is_tablet or participation.has_arrived(state, each, got.sitting))
    ]


def _bring_tablet_along(work: UnitOfWork, session_id: str, got: _Received) -> None:
    """Moves a tablet that has finished its round on to the one that a phone has just scored."""
    tablet = work.session_state(session_id).tablet_claims.get(got.sitting.table)
    if tablet and tablet.round < got.sitting.round:
        left = got.section.layout.sitting(tablet.round, tablet.table)
        if left and not has_board_to_play(got.section, left):
            participation.arrive(work, session_id, tablet, got.sitting)


def _is_in_order(section: Section, sitting: Sitting, play: PlayKey) -> bool:
    """Whether every earlier board of the round has a result, or has been set aside.

    It is not, either, if a pair has skipped a whole round: the device may have run ahead.
    """
    if _has_skipped_a_round(section, sitting):
        return False
    plays = list(sitting.plays.values())
    earlier = plays[: plays.index(play)]
    return not any(section.is_due(each) and not section.flags_on(each).delay for each in earlier)


def _has_skipped_a_round(section: Section, sitting: Sitting) -> bool:
    """Whether somebody at the table has no result from the round before, which is still in play.

    Once most tables have finished that round, it was scored on paper.
    """
    plan = section.layout.plan
    for each in sitting.players or sitting.entrants:
        position = plan.position(each, sitting.round - 1) if plan else None
        before = plan.at(sitting.round - 1, position.table) if plan and position else None
        if before and has_board_to_play(section, before) and not has_begun(section, before):
            return before.round not in rounds_mostly_over(section)
    return False


def _first_entered_as(got: _Received) -> Result | None:
    """Returns the result with the same outcome on the board that the table says was wrong."""
    play = got.sitting.plays.get(got.entry.instead_of or 0)
    result = got.section.results.get(play) if play and play != got.result.key else None
    return result if result and result.ns_outcome == got.entry.outcome else None


def _entered_by_mistake(state: SessionState, got: _Received) -> Result | None:
    """Returns any result that the table may move to this board.

    It must be the table's own, with a lead that does not fit the deal.
    """
    result = _first_entered_as(got)
    if result is None or result.ruled:
        return None
    earned = state.devices.part(got.claim, got.sitting.round, result.key).earned
    return result if (earned or got.after_restore) and _lead_fails(state, result) else None


def _lead_fails(state: SessionState, result: Result) -> bool:
    deal = state.session.cards_of(result.board)
    return deal is not None and lead_fits(result.ns_outcome, deal) is False


def _ask_to_correct(
    work: UnitOfWork, state: SessionState, got: _Received, standing: Result
) -> None:
    """Refers a correction to the director, in place of any earlier request.

    Asking for the result that stands only withdraws the earlier request. A device that was never
    shown the result is not told in this way that it has guessed it.
    """
    session_id, play = state.session.id, got.result.key
    request = Referral(got.result, ReferralReason.ASKED)
    if request in state.referrals.values():
        return
    second_entries.drop_request(work, session_id, got.who, got.sitting, play)
    part = work.session_state(session_id).devices.part(got.claim, got.sitting.round, play)
    if standing != got.result or not (part.earned or part.keyed):
        _refer(work, session_id, got.who, request)
        revision = state.head(got.section, RecordKind.RESULT, play) or ""
        asked = replace(part, asked_to_change=revision)
        participation.set_part(work, session_id, got.claim, got.sitting, play, asked)


def _agrees(standing: Result, other: Outcome) -> bool:
    """Whether an entry agrees with the standing result, apart from the lead.

    Two phones may remember the lead differently, which is no matter for the director.
    """
    one = standing.ns_outcome
    if isinstance(one, Played) and isinstance(other, Played):
        one = replace(one, lead=other.lead)
    return one == other and not standing.ruled
