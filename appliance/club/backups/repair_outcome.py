"""What the check before opening the database found, and could not yet tell the director."""

from dataclasses import dataclass
from enum import Enum, auto

from appliance.club.backups import damage_notice
from appliance.messages import NO_MESSAGE, Message
from appliance.model.phrases import with_semicolons


class RepairFinding(Enum):
    """The kinds of damage that are reported only once the database is open."""

    NOTHING_TO_REPORT = auto()  # The data is sound, or was rebuilt with its notice already in it.
    LOG_DAMAGED = auto()
    SESSIONS_REPAIRED = auto()
    SESSIONS_LOST = auto()


@dataclass(frozen=True)
class RepairOutcome:
    """A finding, with the titles of any sessions that it is about."""

    finding: RepairFinding = RepairFinding.NOTHING_TO_REPORT
    titles: frozenset[Message] = frozenset()

    @property
    def remark(self) -> Message:
        """The paragraph for the director's notice."""
        match self.finding:
            case RepairFinding.NOTHING_TO_REPORT:
                return NO_MESSAGE
            case RepairFinding.LOG_DAMAGED:
                damage = Message(
                    "Trickbox's log of changes was damaged, so it cannot be sure that it has the "
                    "last few results."
                )
                return Message.joined(
                    [damage, damage_notice.CHECK_LATEST, damage_notice.IF_IT_HAPPENS_AGAIN]
                )
            case RepairFinding.SESSIONS_REPAIRED:
                return Message(
                    "Trickbox found damage in {sessions}, and mended it from a backup.",
                    sessions=with_semicolons(sorted(self.titles, key=str)),
                )
            case RepairFinding.SESSIONS_LOST:
                return damage_notice.describe_lost(self.titles)
