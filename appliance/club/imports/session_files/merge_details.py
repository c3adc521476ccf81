"""Merges two copies of the details of a person or a session."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any

from appliance.club.core.club import UnitOfWork
from appliance.club.core.session_state import new_id
from appliance.club.imports.common.questions import ImportQuestions
from appliance.club.imports.session_files.detail_names import name_of
from appliance.messages import Message
from appliance.model.phrases import with_semicolons
from appliance.model.sessions.masterpoint_scale import MasterpointScale
from appliance.model.sessions.session_copy import Edits, LaterCopy, later_copy
from appliance.store.sessions import detail_edits


def reconciled(
    work: UnitOfWork,
    questions: ImportQuestions,
    whose: Message,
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
            what = Message(
                "{whose}: both copies changed “{detail}”.",
                whose=whose,
                detail=name_of(detail),
            )
            id = f"{ids[0]}/{detail}/{'/'.join(our_edits[detail])}"
            said = (
                _detail_in_words(work, detail, *each) for each in ((here, there), (there, here))
            )
            taken = questions.prefers_file(id, what, *said)
            side = LaterCopy.THEIRS if taken else LaterCopy.OURS
            # The new edit carries the choice back to the other copy.
            detail_edits.add(work.db, ids[0], {detail: (new_id(),)})
        if side is LaterCopy.THEIRS:
            found[detail] = theirs[detail]
    detail_edits.add(work.db, ids[0], their_edits)
    return found


def in_brief(before: Mapping[str, Any], after: Mapping[str, Any]) -> Message:
    """Describes the details that have changed. It is empty if none has."""
    changes = (
        Message(
            "{detail}: {now}",
            detail=name_of(each),
            now=Message("changed") if each == "night" else _in_words(after[each], before[each]),
        )
        for each in before
        if before[each] != after[each]
    )
    return with_semicolons(changes)


def _detail_in_words(work: UnitOfWork, detail: str, value: Any, other: Any) -> Message:
    """Describes a detail's value, giving a kind of night its title in place of its id."""
    if detail != "night" or not value:
        return _in_words(value, other)
    titles = {each.id: Message.verbatim(each.title) for each in work.club.settings.every_night}
    # Translators: It is a kind of night.
    return titles.get(value, Message("one that this Trickbox does not have"))


def _in_words(value: Any, other: Any) -> Message:
    """Describes a detail's value. Of a group of settings, it gives those that are not `other`'s."""
    if isinstance(value, MasterpointScale):
        # Translators: This describes a masterpoint scale.
        return Message.plural(
            "in steps of {step} from {count} board",
            "in steps of {step} from {count} boards",
            step=value.one_winner.step,
            count=value.fewest_boards,
        )
    if is_dataclass(value):
        differing = (
            Message("{setting} {now}", setting=name_of(name), now=_in_words(own, None))
            for name, own in vars(value).items()
            if own != getattr(other, name)
        )
        return Message.joined(differing, ", ")
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    if isinstance(value, datetime.date):
        return Message.date(value)
    return Message("none") if value in (None, "") else Message.of(value)
