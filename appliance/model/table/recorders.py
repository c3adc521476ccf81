"""Who is recording which board, and the kibitzers who may. Their fields are stored by name."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.bridge.table_record import TableRecord
from appliance.model.results.result import PlayKey


class KibitzerStatus(StrEnum):
    """Whether a kibitzer's phone may record at its table."""

    WAITING = "waiting"  # It came without the table's card, and nobody has accepted it yet.
    ACCEPTED = "accepted"
    LEFT = "left"  # It had been accepted, so what it recorded there is still taken.
    REMOVED = "removed"  # It was removed, or left without having been accepted.


@dataclass(frozen=True)
class Kibitzer:
    """The phone of somebody with no seat, who has come to one table to record its play.

    It has no `Claim`. So it cannot score, earns no board, and does not count as the table's device.
    """

    id: str
    number: int  # Its own screen shows this, so that the table knows which phone it is accepting.
    phone: str  # This is a hash of the device's cookie.
    table: int
    status: KibitzerStatus
    # This is the status that it had, for as long as the director's removal of it can be undone.
    before_removal: KibitzerStatus | None = None

    @property
    def is_present(self) -> bool:
        return self.status in (KibitzerStatus.WAITING, KibitzerStatus.ACCEPTED)


@dataclass(frozen=True)
class SetAside:
    """A record that another replaced, or that reached the server second. No screen shows it."""

    recorder: str
    record: TableRecord


@dataclass(frozen=True)
class RecordingState:
    """One play's recording while it is being made, and afterwards who was there for it.

    This is state and not history: each call or card replaces it.
    """

    play: PlayKey
    table: int
    recorder: str  # This is the id of the one claim or kibitzer that may add to it.
    run: str  # This id changes whenever the recording is started again or taken over.
    number: int  # This counts the run's changes, so that a late or repeated one is ignored.
    witnesses: tuple[str, ...]  # These claims and kibitzers were at the table when it began.
    record: TableRecord | None  # It is None once it is finished, and is in the history.
    set_aside: tuple[SetAside, ...] = ()
