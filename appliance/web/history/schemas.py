"""The JSON for what a change does, before and after. Previews and the history both use it."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.history.session_history import HistoryItem, RecordChange
from appliance.club.results.mishaps import PREVIEW_GUEST_ID
from appliance.model.people.person import People
from appliance.model.results.entrants import EntrantId, LineUp
from appliance.model.results.fines_and_fouls import Adjustment
from appliance.model.results.flags_and_calls import Delay, PlayFlags
from appliance.model.results.result import Result, board_of
from appliance.model.sessions.history import RecordContent, RecordKind, Referral
from appliance.model.text import capital, listed
from appliance.scoring.rankings import fines
from appliance.web.schemas.outcomes import AnyOutcome, outcome_view

_DELAYS = {Delay.PUT_OFF: "put off", Delay.NO_TIME: "no time to play it"}


class RecordView(BaseModel):
    """A result, line-up or other record, as it is shown before or after a change."""

    text: str
    outcome: AnyOutcome | None = None
    score: int | None = None


class ChangeView(BaseModel):
    about: str
    before: RecordView | None
    after: RecordView | None


class HistoryEntry(BaseModel):
    id: str
    who: str
    why: str
    time: str = Field(description="By the server's clock, which on a box may have been wrong")
    changes: list[ChangeView]
    undoable: bool


class HistoryPage(BaseModel):
    entries: list[HistoryEntry]
    more: bool


def history_entry(state: ConsoleCopy, people: People, entry: HistoryItem) -> HistoryEntry:
    action = entry.action
    return HistoryEntry(
        id=action.id,
        who=capital(action.who),
        why=action.why,
        time=entry.clock,
        changes=change_views(state, people, entry.changes),
        undoable=entry.undoable,
    )


def board_changed(change: RecordChange) -> int | None:
    """Returns the board that a change is about, if there is one."""
    (_, kind, which), before, after = change
    if kind in (RecordKind.RESULT, RecordKind.MARKS, RecordKind.FOULING, RecordKind.AUCTION):
        return board_of(which)
    return held.result.board if isinstance(held := after or before, Referral) else None


def change_views(
    state: ConsoleCopy, people: People, changes: Iterable[RecordChange]
) -> list[ChangeView]:
    """Returns each change with its before and after, in order of board."""
    views = []
    for change in sorted(changes, key=lambda each: (board_changed(each) or 0, bool(each[2]))):
        _, old, new = change
        before, after = (_record_view(state, people, each) for each in (old, new))
        if before or after:
            views.append(ChangeView(about=_about(state, change), before=before, after=after))
    return views


def _about(state: ConsoleCopy, change: RecordChange) -> str:
    (_, kind, _), before, after = change
    held = after or before
    if isinstance(held, LineUp) and held.from_round > 1:
        return f"{capital(_label(state, held.entrant))}, from round {held.from_round}"
    if isinstance(held, LineUp | Adjustment):
        return capital(_label(state, held.entrant))
    waiting = ", waiting for the director" if kind is RecordKind.REFERRAL else ""
    return f"Board {board_changed(change)}{waiting}"


def _record_view(
    state: ConsoleCopy, people: People, content: RecordContent | None
) -> RecordView | None:
    match content:
        case Referral(result) | (Result() as result):
            ns, ew = (_number(state, each) for each in (result.ns, result.ew))
            pairs = f"{ns} v {ew}"
            if result.one_sided:
                pairs = capital(_label(state, result.scorers[0]))
            if result.hidden:
                return RecordView(text=f"{pairs}: hidden")
            return RecordView(text=pairs, outcome=outcome_view(result), score=result.points)
        case PlayFlags(query, note, delay, sitting_ns, checked):
            parts = [
                query and query.words + (f" ({note})" if note else ""),
                delay and _DELAYS[delay],
                sitting_ns and f"{_label(state, sitting_ns)} sits North–South",
                checked and "checked, and right as entered",
            ]
            return RecordView(text=capital(", ".join(filter(None, parts))))
        case LineUp(_, players):
            names = [
                "A guest" if id == PREVIEW_GUEST_ID else people[id].name for id in players if id
            ]
            return RecordView(text=listed(names)) if names else None
        case Adjustment():
            return RecordView(text=capital(fines.described(content)))
    return None


def _number(state: ConsoleCopy, pair: EntrantId) -> str:
    entrant = state.session.entrants.get(pair)
    return entrant.number if entrant else "?"


def _label(state: ConsoleCopy, pair: EntrantId) -> str:
    entrant = state.session.entrants.get(pair)
    return entrant.label if entrant else "a pair since taken out"
