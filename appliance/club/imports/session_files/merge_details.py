"""Merges two copies of the details of a person or a session."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any

from appliance.club.core.club import UnitOfWork
from appliance.club.core.session_state import new_id
from appliance.club.imports.common.questions import ImportQuestions
from appliance.model.sessions.session_copy import Edits, LaterCopy, later_copy
from appliance.store.sessions import detail_edits

_WORDS = {
    "forename": "first name",
    "national_id": "national number",
    "guest": "being a guest",
    "no_email": "no e-mail",
    "ecats_session": "ECATS session number",
    "practice": "being for practice",
    "in_competitions": "counting in competitions",
    "rules": "way of scoring",
    "conventions": "scoring settings",
    "club": "club’s details",
    "closed": "being finished",
    "withhold_deals": "withholding the deals",
}


def reconciled(
    work: UnitOfWork,
    asking: ImportQuestions,
    whose: str,
    ids: Sequence[str],
    values: tuple[Mapping[str, Any], Mapping[str, Any]],
    their_edits: Edits,
) -> dict[str, Any]:
    """Returns the merged details, taking each from whichever copy changed it.

    `values` are ours, then theirs. Where both copies changed a detail, the scorer is asked.
    """
    (ours, theirs), our_edits = values, detail_edits.for_subjects(work.db, ids)
    found = dict(ours)
    for detail in (each for each in ours if ours[each] != theirs[each]):
        side = later_copy(our_edits, their_edits, detail)
        if side is LaterCopy.BOTH:
            here, there = ours[detail], theirs[detail]
            what = f"{whose}: both copies changed “{_WORDS.get(detail, detail)}”."
            id = f"{ids[0]}/{detail}/{'/'.join(our_edits[detail])}"
            taken = asking.prefers_file(id, what, _in_words(here, there), _in_words(there, here))
            side = LaterCopy.THEIRS if taken else LaterCopy.OURS
            detail_edits.add(
                work.db, ids[0], {detail: (new_id(),)}
            )  # The new edit carries the choice back to the other copy.
        if side is LaterCopy.THEIRS:
            found[detail] = theirs[detail]
    detail_edits.add(work.db, ids[0], their_edits)
    return found


def in_brief(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """Describes the details that have changed. It is empty if none has."""
    return "; ".join(
        f"{_WORDS.get(each, each)}: {_in_words(after[each], before[each])}"
        for each in before
        if before[each] != after[each]
    )


def _in_words(value: Any, other: Any) -> str:
    if is_dataclass(value):
        differing = {k: v for k, v in vars(value).items() if v != getattr(other, k)}
        return ", ".join(
            f"{k.replace('_', ' ')} {_in_words(v, None)}" for k, v in differing.items()
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value)
