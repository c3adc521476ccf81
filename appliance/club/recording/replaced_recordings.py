"""Keeps the recordings that lost their place, in case only they have the result's contract."""

from dataclasses import replace

from appliance.bridge.table_record import TableRecord
from appliance.model.results.outcomes import Outcome
from appliance.model.results.recording import Recording
from appliance.model.table.recorders import RecordingState, SetAside

_MOST_SET_ASIDE = 8


def with_set_aside(state: RecordingState, recorder: str, record: TableRecord) -> RecordingState:
    """Returns the state with one more record set aside. A device has one for each contract."""
    if not _has_contract(record):
        return state
    kept = {(each.recorder, each.record.declared): each for each in state.set_aside}
    key, added = (recorder, record.declared), SetAside(recorder, record)
    kept[key] = max(added, kept.get(key, added), key=_completeness)
    return replace(state, set_aside=tuple(kept.values())[:_MOST_SET_ASIDE])


def to_bring_back(
    state: RecordingState, standing: TableRecord, outcome: Outcome, may_go_on: bool
) -> SetAside | None:
    """Returns the fullest record set aside that ends in the result, if the standing one does not.

    A standing record that has no contract is left alone while it `may_go_on`. After that, it gives
    way only to another device's, since its own device has said that the earlier one was wrong.
    """
    is_wrong = _has_contract(standing)
    if Recording(standing).ends_in(outcome) or (may_go_on and not is_wrong):
        return None
    fitting = (
        each
        for each in state.set_aside
        if Recording(each.record).ends_in(outcome) and (is_wrong or each.recorder != state.recorder)
    )
    return max(fitting, key=_completeness, default=None)


def _has_contract(record: TableRecord) -> bool:
    return bool(record.declared or record.passed_out)


def _completeness(each: SetAside) -> tuple[bool, int]:
    return each.record.tricks is not None, len(each.record.cards)
