"""The admission rule: which phones give way when the Wi-Fi is full, and for how long.

A radio that is full refuses a device before the box hears of it. So the rule keeps one place free
for whoever is still to come. Every time here is in seconds, and every address is a MAC address.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf

FIRST_LOAN = 60  # for a new address to open a page
JOINING_LOAN = 120  # for somebody who has opened the page to choose a seat and a name
SHORT_LOAN = 20  # for a phone that the box knows to send what it has
WARNING = 5  # for a phone that is in use to fetch the reason, and to report any unsent result
IN_USE_WITHIN = 45  # an open page asks for something every 20 seconds
IDLE_AFTER = 300
KEEP_OUT = 30
CLOSED_FOR, OPEN_FOR = 45, 20
MOST_REMEMBERED = 100


class Awaited(Enum):
    """Who is not on the Wi-Fi, and may want to be."""

    NOBODY = auto()
    POSSIBLE_DEVICE = auto()  # only idle phones give way to it
    NEEDED_DEVICE = auto()  # any phone that is not needed gives way to it


@dataclass(frozen=True)
class Visitor:
    """A device that is on the Wi-Fi."""

    address: str
    connected_for: float
    quiet_for: float = inf  # since it last asked Trickbox for anything
    in_use_for: float = 0  # since the first request after its last long silence
    identified: bool = False  # it has said who it is
    on_cable: bool = False  # the box cannot drop a device from somebody else's access point

    @property
    def is_in_use(self) -> bool:
        return self.quiet_for < IN_USE_WITHIN

    @property
    def is_idle(self) -> bool:
        return self.quiet_for >= IDLE_AFTER


@dataclass(frozen=True)
class Demand:
    """What is being asked of the Wi-Fi at one moment."""

    limit: int | None  # None if it is not known, as with most access points on the cable
    visitors: tuple[Visitor, ...]
    needed: frozenset[str]  # on the Wi-Fi or not. It includes any device with unsent results
    awaited: Awaited


@dataclass(frozen=True)
class Drop:
    at: float
    until: float  # when it may come back


@dataclass(frozen=True)
class Admission:
    """The rule's decision, which is also all that it remembers for the next one."""

    kept_out: frozenset[str] = frozenset()  # to be dropped if they are on, and refused
    warned: Mapping[str, float] = field(default_factory=dict)  # when each was told to give way
    drops: Mapping[str, Drop] = field(default_factory=dict)  # the latest of each, oldest first
    closed_until: float = -inf  # until then, no phone that has given way may come back


def decide(before: Admission, demand: Demand, now: float) -> Admission:
    """The next decision. It is asked for every few seconds, by a clock that never goes back."""
    free = inf if demand.limit is None else demand.limit - len(demand.visitors)
    if free > 1 or demand.awaited is Awaited.NOBODY:
        return _everybody_let_in(before, now)

    spare = _able_to_give_way(before, demand)
    chosen = spare[: int(1 - free)]
    warned = {e.address: before.warned.get(e.address, now) for e in chosen if e.is_in_use}
    leaving = [e.address for e in chosen if now >= warned.get(e.address, -inf) + WARNING]

    # With nobody else to give way, the dropped phones would take the last place in turns, and a
    # needed device would never find it free. So they all wait together, and then all get a chance.
    closed_until = before.closed_until
    if leaving and len(leaving) == len(spare) and now >= closed_until + OPEN_FOR:
        closed_until = now + CLOSED_FOR
    is_closed = now < closed_until

    drops = {address: drop for address, drop in before.drops.items() if address not in leaving}
    drops |= dict.fromkeys(leaving, Drop(now, closed_until if is_closed else now + KEEP_OUT))
    drops = dict(list(drops.items())[-MOST_REMEMBERED:])
    staying = {each.address for each in demand.visitors}.difference(leaving)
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


def _able_to_give_way(before: Admission, demand: Demand) -> list[Visitor]:
    """The phones that could be dropped now, beginning with those that will miss it least."""
    spare = [
        each
        for each in demand.visitors
        if each.address not in demand.needed
        and not each.on_cable
        and not _is_on_loan(each, has_given_way=each.address in before.drops)
        and (each.is_idle or demand.awaited is Awaited.NEEDED_DEVICE)
    ]
    # A warned phone has just asked for the reason, which must not send it to the back.
    return sorted(
        spare, key=lambda e: (e.is_in_use, e.address not in before.warned, -e.quiet_for, e.address)
    )


def _is_on_loan(visitor: Visitor, has_given_way: bool) -> bool:
    """Whether it is still within the time that it is given to say who it is."""
    if visitor.is_in_use and not visitor.identified and visitor.in_use_for < JOINING_LOAN:
        return True
    is_new = not (visitor.identified or has_given_way)
    return visitor.connected_for < (FIRST_LOAN if is_new else SHORT_LOAN)
