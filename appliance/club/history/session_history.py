"""A session's history, as the console lists it."""

from dataclasses import dataclass, replace
from itertools import islice

from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core.club import Club
from appliance.club.history import undo
from appliance.club.history.record_changes import RecordChange
from appliance.club.imports.past_sessions import corrections
from appliance.messages import Message
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import Action, RecordKind
from appliance.model.sessions.verbs import Verb
from appliance.store.db.database import Connection
from appliance.store.sessions import history

PAGE = 40


@dataclass(frozen=True)
class HistoryItem:
    """An action in the history, with what it changed and whether it can be undone."""

    action: Action
    clock: str
    changes: list[RecordChange]
    undoable: bool
    undoable_as_correction: bool = False


def entries(
    club: Club, copy: ConsoleCopy, board: int | None, everything: bool, most: int
) -> tuple[list[HistoryItem], bool]:
    """Returns the latest entries, and whether there are more.

    Routine actions are left out unless `everything`, or one board's history, is asked for.
    """
    with_routine = everything or bool(board)
    with club.database.reading() as db:
        log = history.log(db, copy.session.id, board, with_routine=with_routine)
        listed = (_entry(db, copy, action, clock, with_routine) for action, clock in log)
        found = list(islice(filter(None, listed), most + 1))
    return found[:most], len(found) > most


def _entry(
    db: Connection, copy: ConsoleCopy, action: Action, clock: str, with_routine: bool
) -> HistoryItem | None:
    changes = [
        (
            each.subject,
            history.superseded(db, copy.session.id, each),
            each.content,
        )
        for each in action.revisions
        if action.verb is not Verb.IMPORT  # Its changes are the whole session.
    ]
    if any(copy.hiding.hides(which, each) for (_, _, which), *both in changes for each in both):
        return _hidden_entry(copy, action, clock, with_routine)
    if action.verb.is_correction_from_file:
        return HistoryItem(action, clock, changes, corrections.can_undo(db, copy, action))
    stands = all(copy.current_content(each.subject) == each.content for each in action.revisions)
    may_change = not copy.session.closed or action.only_marks_players
    undoable = may_change and stands and undo.can_undo(action)
    as_correction = not may_change and stands and undo.can_undo_as_correction(action)
    return HistoryItem(action, clock, changes, undoable, as_correction)


def _hidden_entry(
    copy: ConsoleCopy, action: Action, clock: str, with_routine: bool
) -> HistoryItem | None:
    """Returns the entry for a change to a hidden board, which can be undone unseen.

    Whatever a table does there counts as routine, since a warning would say something of its
    result. Whether it stands goes by its revisions' ids, since their contents may not be compared.
    """
    of_the_play = (RecordKind.AUCTION, RecordKind.RECORDING)
    is_auction_or_play = all(each.subject[1] in of_the_play for each in action.revisions)
    if is_auction_or_play or not (with_routine or action.who == DIRECTOR):
        return None
    stands = all(copy.heads.get(each.subject) == each.id for each in action.revisions)
    # The director's own reasons never describe a result. A table's can, and an undo repeats them.
    is_directors_own = action.who == DIRECTOR and action.verb is not Verb.UNDO
    why = (
        action.why if is_directors_own else Message("A change to a board that you have yet to play")
    )
    shown = replace(action, why=why, revisions=(), reversal=None)
    undoable = not copy.session.closed and stands and undo.can_undo(action)
    as_correction = copy.session.closed and stands and undo.can_undo_as_correction(action)
    return HistoryItem(shown, clock, [], undoable, as_correction)
