"""The admission rule: which phones give way when the Wi-Fi is full, and for how long.

A radio that is full refuses a device before the box hears of it. So the rule keeps one place free
for whoever is still to come. Every time here is in seconds, and every address is a MAC address.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf

FIRST_GRACE = 60  # A new address has this long to open a page.
JOINING_GRACE = 120  # Somebody who has opened the page has this long to choose a seat and a name.
SHORT_GRACE = 20  # A phone that the box knows has this long to send what it has.
# A phone that is in use has this long to fetch the reason, and to report any unsent result.
WARNING = 5
IN_USE_WITHIN = 45  # An open page asks for something every 20 seconds.
IDLE_AFTER = 300
KEEP_OUT = 30
CLOSED_FOR, OPEN_FOR = 40, 30
MOST_REMEMBERED = 100


class AwaitedDevice(Enum):
    """The kind of device that is not on the Wi-Fi, and may want to be."""

    NOBODY = auto()
    POSSIBLE_DEVICE = auto()  # Only idle phones give way to it.
    KNOWN_DEVICE = auto()  # It is needed, and the box knows its address.
    UNKNOWN_DEVICE = auto()  # It is needed, and could be any phone that is waiting.

    @property
    def is_needed(self) -> bool:
        return self in (AwaitedDevice.KNOWN_DEVICE, AwaitedDevice.UNKNOWN_DEVICE)


@dataclass(frozen=True)
class ConnectedDevice:
    """A device that is on the Wi-Fi."""

    address: str
    connected_for: float
    quiet_for: float = inf  # This is the time since it last asked Trickbox for anything.
    in_use_for: float = 0  # This is the time since its first request after its last long silence.
    identified: bool = False  # It has said who it is.
    on_cable: bool = False  # The box cannot drop a device from an external access point.

    @property
    def is_in_use(self) -> bool:
        return self.quiet_for < IN_USE_WITHIN

    @property
    def is_idle(self) -> bool:
        return self.quiet_for >= IDLE_AFTER


@dataclass(frozen=True)
class WifiDemand:
    """The devices that are on the Wi-Fi, or are wanted on it, at one moment."""

    limit: int | None  # It is None if it is not known, as with most access points on the cable.
    devices: tuple[ConnectedDevice, ...]
    # These may be on the Wi-Fi or not. They include any device with unsent results.
    needed: frozenset[str]
    awaited: AwaitedDevice


@dataclass(frozen=True)
class Drop:
    """A record that a phone was disconnected to make room."""

    at: float
    until: float  # It may come back at this time.
    was_in_use: bool


@dataclass(frozen=True)
class Admission:
    """The rule's decision, which is also all that it remembers for the next one."""

    kept_out: frozenset[str] = frozenset()  # These are to be dropped if they are on, and refused.
    # This is when each was told to give way.
    warned: Mapping[str, float] = field(default_factory=dict)
    # This has each address's latest drop, oldest first.
    drops: Mapping[str, Drop] = field(default_factory=dict)
    closed_until: float = -inf  # Until then, no phone that has given way may come back.


def decide(before: Admission, demand: WifiDemand, now: float) -> Admission:
    """Decides which phones to warn and which to keep out.

    It is called every few seconds, and `now` is from a monotonic clock.
    """
    free = inf if demand.limit is None else demand.limit - len(demand.devices)
    if free > 1 or demand.awaited is AwaitedDevice.NOBODY:
        return _everybody_let_in(before, now)

    spare = _able_to_give_way(before, demand)
    chosen = spare[: int(1 - free)]
    warned = {e.address: before.warned.get(e.address, now) for e in chosen if e.is_in_use}
    leaving = {e.address: e for e in chosen if now >= warned.get(e.address, -inf) + WARNING}

    # Left to themselves, the dropped phones would take the last place in turns, and a needed device
    # would seldom find it free. So they all wait together, and then all get a chance.
    closed_until = before.closed_until
    if leaving and now >= closed_until + OPEN_FOR:
        closed_until = now + CLOSED_FOR
    is_closed = now < closed_until

    drops = {address: drop for address, drop in before.drops.items() if address not in leaving}
    until = closed_until if is_closed else now + KEEP_OUT
    drops |= {address: Drop(now, until, each.is_in_use) for address, each in leaving.items()}
    drops = dict(list(drops.items())[-MOST_REMEMBERED:])
    staying = {each.address for each in demand.devices}.difference(leaving)
    waiting = {address for address, drop in drops.items() if is_closed or now < drop.until}
    return Admission(
        kept_out=frozenset(waiting - staying - demand.needed),
        warned={address: at for address, at in warned.items() if address not in leaving},
        drops=drops,
        closed_until=closed_until,
    )


def _everybody_let_in(before: Admission, now: float) -> Admission:
    drops = {address: replace(drop, until=now) for address, drop in before.drops.items()}
    return Admission(drops=drops, closed_until=min(before.closed_until, now))


def _able_to_give_way(before: Admission, demand: WifiDemand) -> list[ConnectedDevice]:
    """Returns the phones that could be dropped now, first those that will miss it least."""
    unneeded = [e for e in demand.devices if e.address not in demand.needed and not e.on_cable]
    in_grace = {
        e.address for e in unneeded if _is_in_grace_period(e, before.drops.get(e.address), demand)
    }
    spare = [each for each in unneeded if each.address not in in_grace]
    if not demand.awaited.is_needed:
        spare = [each for each in spare if each.is_idle]
    elif demand.awaited is AwaitedDevice.KNOWN_DEVICE and in_grace & before.drops.keys():
        # A phone that has come back for a short grace period does not push out one that is in use.
        spare = [each for each in spare if not each.is_in_use or each.address in before.warned]

    def reluctance(device: ConnectedDevice) -> tuple[bool, bool, float, str]:
        """Returns a sort key that puts the phone to drop first.

        Of the phones in use, the last to come goes first, so that the others are left alone.
        """
        seconds = device.connected_for if device.is_in_use else -device.quiet_for
        return device.is_in_use, device.address not in before.warned, seconds, device.address

    return sorted(spare, key=reluctance)


def _is_in_grace_period(
    device: ConnectedDevice, last_drop: Drop | None, demand: WifiDemand
) -> bool:
    """Whether a device is still within the time that it is given to say who it is."""
    is_joining = device.is_in_use and not device.identified
    # A page that has been left open does not get the long grace period again each time that it
    # comes back.
    was_left_open = last_drop is not None and last_drop.was_in_use
    if is_joining and not was_left_open and device.in_use_for < JOINING_GRACE:
        return True
    is_new = not (device.identified or last_drop)
    may_be_awaited = is_joining and demand.awaited is AwaitedDevice.UNKNOWN_DEVICE
    return device.connected_for < (FIRST_GRACE if is_new or may_be_awaited else SHORT_GRACE)
