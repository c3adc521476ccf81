"""What the club needs of a box. `device` implements these; the tests have stand-ins too."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import BinaryIO, Protocol

from appliance.model.box.box_settings import Network, NewClub, Wiring

BELIEVABLE_TIMES = range(1_767_225_600, 4_102_444_800)  # the years 2026 to 2099, in Unix time


class StickState(StrEnum):
    WRITING = "writing"
    SAFE = "safe"
    FULL = "full"
    READ_ONLY = "read_only"
    UNFORMATTED = "unformatted"
    IN_THE_WAY = "in_the_way"  # something else has the name of our folder
    PULLED_OUT = "pulled_out"
    FAILED = "failed"


class StickError(Exception):
    def __init__(self, state: StickState) -> None:
        super().__init__(state.value)
        self.state = state


@dataclass(frozen=True)
class Stick:
    id: str  # new at each insertion
    label: str = ""
    serial: str = ""  # the file system's, which formatting changes
    ready: bool = True  # false while the system is still examining it


@dataclass(frozen=True)
class Stamp:
    """Says what a folder of ours holds, and so which earlier folders it takes the place of."""

    text: str
    also_replaces: Callable[[str], bool] = lambda _: False
    date: str = ""  # A session's folder has a name that begins with its date. No other does.

    def replaces(self, earlier: str) -> bool:
        return earlier == self.text or self.also_replaces(earlier)


@dataclass(frozen=True)
class WholeFolder:
    """A folder of ours in which every file is still as it was written."""

    name: str
    stamp: str


@dataclass(frozen=True)
class FoundFile:
    """A file that a search of a stick has found."""

    path: str
    in_our_folder: bool
    checksums: frozenset[str]  # What we wrote under this name, if we wrote anything.


class Search(Enum):
    """How much of a stick is searched. An old club's has thousands of session folders."""

    OUR_BACKUPS = auto()  # Only our own folder, without any session's.
    USUAL = auto()  # The rest of the stick too, and the latest sessions' folders.
    EVERY_SESSION = auto()


class GrowingFile(Protocol):
    """A large file that can be brought up to date from any earlier state of it, or from nothing."""

    def write(self, file: BinaryIO) -> None: ...

    def reads_back(self, file: BinaryIO) -> bool: ...


class Volume(Protocol):
    """A mounted stick. Everything is written under one folder of ours."""

    def put(self, name: str, stamp: Stamp, files: Mapping[str, bytes]) -> str:
        """Write, flush and read back a folder, in place of any it replaces. Gives the name used."""

    def keep_current(self, folder: str, stamp: Stamp, name: str, file: GrowingFile) -> str:
        """As `put`, for a folder with one file, of which only what has changed is written."""

    def holds(self, stamp: Stamp) -> bool: ...

    def whole_folders(self, stamp: Stamp) -> list[WholeFolder]:
        """Read the folders that this stamp would replace, and give those that are undamaged."""

    def get(self, stamp: Stamp, name: str) -> bytes | None:
        """A small file that was put there."""

    def find(
        self, suffix: str | tuple[str, ...], search: Search = Search.USUAL
    ) -> Iterator[FoundFile]:
        """The files with such an ending, down to two folders deep."""

    def open(self, path: str) -> BinaryIO: ...


class Sticks(Protocol):
    def attached(self) -> list[Stick]: ...

    def mounted(self, stick: Stick, utc_offset: int) -> AbstractContextManager[Volume]:
        """Left without a `StickError`, the stick is unmounted and safe to remove.

        `utc_offset` is the club's, in minutes. FAT keeps its files' times in local time.
        """


class Light(StrEnum):
    STARTING = "starting"
    READY = "ready"
    IN_PLAY = "in_play"
    WRITING = "writing"
    SAFE = "safe"
    SAFE_IN_PLAY = "safe_in_play"  # safe to remove, but the session is not finished
    SAFE_UNWRITTEN = "safe_unwritten"  # It brought files, so its results wait to be asked for.
    FAULT = "fault"


class Panel(Protocol):
    problem: str | None

    def show(self, light: Light) -> None: ...

    def listen(self, short_press: Callable[[], None], long_press: Callable[[], None]) -> None: ...


class RadioKind(StrEnum):
    BUILT_IN = "built_in"
    USB = "usb"


class WifiState(StrEnum):
    STARTING = "starting"
    UP = "up"
    DOWN = "down"


@dataclass(frozen=True)
class RadioStatus:
    kind: RadioKind
    driver: str
    state: WifiState
    channel: int
    devices: int
    limit: int


@dataclass(frozen=True)
class Station:
    """A device that is on the Wi-Fi."""

    address: str  # its MAC address
    ip_addresses: tuple[str, ...]
    radio: str = ""  # the interface's name; empty for the access point on the cable
    connected_for: int = 0  # seconds; not known on the cable


@dataclass(frozen=True)
class Wifi:
    state: WifiState = WifiState.STARTING  # up if any radio is
    radio: RadioKind | None = None  # with `driver`, the working radio that was started last
    driver: str = ""
    external: bool = False  # an access point is on the end of the cable
    devices: int = 0
    limit: int | None = None  # of everything together; None if a part of it is not known
    restarts: int = 0
    rolled_back: bool = False  # the last change did not work
    radios: tuple[RadioStatus, ...] = ()
    firmware_fell_back: bool = False  # the built-in radio takes fewer devices than it should

    @property
    def failed(self) -> bool:
        return self.state is WifiState.DOWN and not self.external


@dataclass(frozen=True)
class Condition:
    network: Network = Network()
    wiring: Wiring = Wiring()
    wifi: Wifi = Wifi()
    model: str = ""
    temperature: float | None = None
    under_voltage: bool | None = None  # at any time since the power came on
    clock_set: bool = False  # since the power came on
    boot_problems: tuple[str, ...] = ()  # with the files on the boot partition


class System(Protocol):
    """Each raises `DeviceError` if it cannot be done."""

    def condition(self) -> Condition: ...

    def configure(self, network: Network) -> None:
        """Returns at once, so that the console hears back before its Wi-Fi goes."""

    def stations(self) -> list[Station]: ...

    def keep_out(self, addresses: Collection[str]) -> None:
        """Drop and refuse just these. They are let in again unless this is repeated."""

    def set_clock(self, seconds: int, guess: bool = False) -> None:
        """After a guess, the clock still counts as not set."""

    def power_off(self) -> None: ...

    def club_on_card(self) -> NewClub: ...

    def pin_on_card(self) -> str | None:
        """The new PIN that somebody has left on the boot partition, in a file of its own."""

    def erase_pin_on_card(self) -> None: ...

    def new_pin_in_settings(self) -> str | None:
        """The PIN in the settings file, unless it has been taken already."""

    def erase_pin_in_settings(self) -> None:
        """Call this only once the PIN is stored. A failure shows in `Condition.boot_problems`."""


@dataclass(frozen=True)
class UpdateOutcome:
    version: str
    problem: str = ""  # why it is not installed


class Updates(Protocol):
    """A box that was made from the image can change its own program."""

    waiting: Path  # where the file goes that is to be installed

    def check(self, file: BinaryIO, name: str) -> str:
        """Gives its version, or says why this box cannot take it."""

    def install(self) -> None:
        """Returns at once. This service will be stopped, and the new one tried."""

    def under_way(self) -> bool: ...

    def last(self) -> UpdateOutcome | None: ...
