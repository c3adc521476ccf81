"""Who is on the Wi-Fi, and who has been turned away, for the director."""

from dataclasses import dataclass
from enum import StrEnum

from appliance.club.box.wifi_callers import Owners
from appliance.club.box.wifi_needs import TableNeeds
from appliance.club.core.club import Club
from appliance.club.core.session_state import Ledger


class WifiRole(StrEnum):
    DIRECTOR = "director"
    DISPLAY = "display"
    TABLET = "tablet"
    PLAYER = "player"
    UNKNOWN = "unknown"  # it has not joined the session


@dataclass(frozen=True)
class WifiDevice:
    role: WifiRole
    name: str = ""  # of a player
    table: int | None = None  # a tablet's, or the one that needs this phone
    needed: bool = False
    for_next_round: bool = False
    has_unsent: bool = False


@dataclass(frozen=True)
class WifiReport:
    connected: tuple[WifiDevice, ...] = ()
    turned_away: tuple[WifiDevice, ...] = ()  # dropped lately, and not back yet
    tables_without: tuple[int, ...] = ()  # their device for this round is not on
    tables_without_next: tuple[int, ...] = ()  # the others whose device for the next is not
    no_room: bool = False  # every place is needed, and so is a device that is not on


def identify(
    club: Club, ledger: Ledger | None, owners: Owners, needs: TableNeeds, needed: frozenset[str]
) -> dict[str, WifiDevice]:
    """What is known of each device, by its MAC address."""
    unsent = set(owners.unsent.values())
    known = dict.fromkeys(unsent, WifiDevice(WifiRole.UNKNOWN, needed=True, has_unsent=True))
    for phone, address in owners.phones.items():
        if claim := ledger and ledger.held_by(phone):
            known[address] = WifiDevice(
                WifiRole.PLAYER if claim.person else WifiRole.TABLET,
                name=club.people[claim.person].name if claim.person else "",
                table=needs.tables.get(phone) if claim.person else claim.table,
                needed=address in needed,
                for_next_round=phone in needs.for_next_round,
                has_unsent=address in unsent,
            )
    if owners.display:
        known.setdefault(owners.display, WifiDevice(WifiRole.DISPLAY, needed=True))
    director = WifiDevice(WifiRole.DIRECTOR, needed=True)
    return known | dict.fromkeys(owners.directors.values(), director)


def in_order(addresses: set[str], known: dict[str, WifiDevice]) -> tuple[WifiDevice, ...]:
    """The director and the display, then by table, and last those that nobody needs."""
    devices = (known.get(each, WifiDevice(WifiRole.UNKNOWN)) for each in addresses)
    roles = list(WifiRole)
    return tuple(
        sorted(devices, key=lambda e: (not e.needed, e.table or 0, roles.index(e.role), e.name))
    )
