"""What a device carries so that a box which has gone back to a backup can recognise it."""

from dataclasses import dataclass

from appliance.model.people.person import PersonId
from appliance.model.results.entrants import EntrantId
from appliance.model.table.table_claim import ClaimEnding, Trust


@dataclass(frozen=True)
class TicketPlayer:
    """A player, with enough to add them as a guest if the backup does not know their id."""

    id: PersonId
    forename: str = ""  # An anonymous member's name is left out.
    surname: str = ""
    national_id: str = ""  # Only a guest's is given.


@dataclass(frozen=True)
class TicketClaim:
    """One of a device's claims, as its ticket records it."""

    id: str
    section: str
    table: int
    round: int
    trust: Trust
    is_at_table: bool  # It has come to that table for that round, and has not shown the move.
    ending: ClaimEnding | None = None
    owner: TicketPlayer | None = None
    replaces: tuple[str, ...] = ()  # These are the claims of its table's earlier tablets.


@dataclass(frozen=True)
class TicketLineUp:
    """A line-up that a device has met, as its ticket records it."""

    revision: str
    entrant: EntrantId
    players: tuple[TicketPlayer | None, ...]


@dataclass(frozen=True)
class Ticket:
    """One device's claims in one session, and the names of the players that it has met.

    A spare box may run a later version, so only add fields, each with a default.
    """

    session: str
    lineage: str  # This is the lineage of the data that the ticket was made from.
    claims: tuple[TicketClaim, ...]
    line_ups: tuple[TicketLineUp, ...] = ()
    team_names: tuple[tuple[EntrantId, str], ...] = ()
