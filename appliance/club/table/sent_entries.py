"""A result as a tablet or phone sends it, and as it is once its play has been found."""

from dataclasses import dataclass

from appliance.club.results.result_entry import Play
from appliance.model.results.outcomes import Outcome
from appliance.model.results.result import Result
from appliance.model.schedule.plan import Sitting
from appliance.model.sessions.actors import TableActor
from appliance.model.sessions.section import Section
from appliance.model.table.table_claim import Claim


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
class ReceivedEntry:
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
        return sender(self.claim, self.entry.table)


def sender(claim: Claim, table: int) -> TableActor:
    """Returns whom the history names as having sent an entry."""
    return TableActor(table, earlier_phone=bool(claim.ending))
