"""The devices in a session: each serves one table, or one player."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.model.people.person import PersonId


class DeviceKind(StrEnum):
    """Whether a device serves a table or a player."""

    TABLE = "table"  # This is the club's tablet, which stays at its table.
    PLAYER = "player"  # This is a player's own phone, which goes where they go.


@dataclass(frozen=True)
class KnownDevice:
    """What a device was last used as. It is remembered from one session to the next."""

    kind: DeviceKind
    owner: PersonId | None = None


class ClaimEnding(StrEnum):
    """Why a claim ended."""

    TAKEN_OVER = "taken_over"
    FREED = "freed"  # The table was freed, or the player's phone was removed.
    LEFT = "left"


class Trust(StrEnum):
    """How sure it is that a player's phone is really at its owner's table."""

    # It came without the table's card to a table in use, so it cannot score yet.
    WAITING = "waiting"
    SEATED = "seated"  # It can score, but it sees no traveller or cards.
    VOUCHED = "vouched"


@dataclass(frozen=True)
class Claim:
    """A device's membership of one session.

    It is kept after it ends, so that the device's unsent results are still accepted.
    """

    id: str
    section: str
    table: int  # For a player's phone, this is the last table that it came to.
    phone: str  # This is a hash of the device's cookie.
    round: int = 1  # This is the round that the device last said it was in.
    ending: ClaimEnding | None = None
    person: PersonId | None = None  # This is the owner of a player's phone.
    trust: Trust = Trust.SEATED

    @property
    def kind(self) -> DeviceKind:
        return DeviceKind.PLAYER if self.person else DeviceKind.TABLE

    @property
    def is_tablet(self) -> bool:
        return self.person is None
