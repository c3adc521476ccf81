"""What an action does to a session's records, as the history and previews show it."""

from collections.abc import Iterable

from appliance.club.access.console_copy import ConsoleCopy
from appliance.model.results.entrants import EntrantId
from appliance.model.results.result import Result
from appliance.model.sessions.history import RecordContent, Revision, Subject
from appliance.model.sessions.record_kinds import board_about

# This is a record's subject, with its content before and after.
RecordChange = tuple[Subject, RecordContent | None, RecordContent | None]


def board_changed(change: RecordChange) -> int | None:
    """Returns the board that a change is about, if there is one."""
    subject, before, after = change
    return board_about(subject, after or before)


def in_board_order(changes: Iterable[RecordChange]) -> list[RecordChange]:
    """Sorts changes by board. On each board, those that remove a record come first."""
    return sorted(changes, key=lambda each: (board_changed(each) or 0, bool(each[2])))


def previewed(copy: ConsoleCopy, revisions: Iterable[Revision]) -> list[RecordChange]:
    """Returns the changes that some unsaved revisions would make to the console's copy."""
    return [(each.subject, copy.current_content(each.subject), each.content) for each in revisions]


def pairs_to_compare(copy: ConsoleCopy, changes: Iterable[RecordChange]) -> list[EntrantId]:
    """Returns the pairs whose positions a preview shows, before and after the changes.

    There are none if a hidden board is involved, since the copy's ranking would show only part of
    the effect.
    """
    lines = [line for _, *both in changes for line in both if isinstance(line, Result)]
    if any(line.hidden or copy.hiding.hides_results(line.board) for line in lines):
        return []
    return list(dict.fromkeys(pair for line in lines for pair in line.scorers))
