"""A session's history, for reading."""

from dataclasses import dataclass
from itertools import islice

from appliance.club import undoing
from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.model.history import Action, Content, Subject
from appliance.store import history
from appliance.store.database import Connection

PAGE = 40
_IMPORT = "import"  # its changes are the whole session
# By verb, and by who did it: what tables do all evening when nothing is wrong.
_ROUTINE = (("enter", "table%"), ("name", "table%"), ("auction", "table%"), ("claim", "%"))

Change = tuple[Subject, Content | None, Content | None]  # before, and after


@dataclass(frozen=True)
class Entry:
    action: Action
    clock: str
    changes: list[Change]
    undoable: bool


def entries(
    club: Club, ledger: Ledger, board: int | None, everything: bool, most: int
) -> tuple[list[Entry], bool]:
    """The latest, and whether there are more. One board's history always has everything."""
    but_for = () if everything or board else _ROUTINE
    with club.database.reading() as db:
        found = list(islice(history.log(db, ledger.session.id, board, but_for), most + 1))
        return [_entry(db, ledger, *each) for each in found[:most]], len(found) > most


def _entry(db: Connection, ledger: Ledger, action: Action, clock: str) -> Entry:
    changes = [
        (
            each.subject,
            history.revision(db, each.supersedes[0]).content if each.supersedes else None,
            each.content,
        )
        for each in action.revisions
        if action.verb != _IMPORT
    ]
    stands = all(ledger.standing(each.subject) == each.content for each in action.revisions)
    return Entry(action, clock, changes, stands and undoing.can_undo(action))
