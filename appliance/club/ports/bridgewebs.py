"""What the club needs of Bridgewebs. `uplink` implements it."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Protocol


@dataclass(frozen=True)
class Account:
    club: str
    password: str = field(repr=False)


class Named(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True)
class CalendarEvent:
    id: str
    title: str
    file: str  # of the results that it has, if any


@dataclass(frozen=True)
class Calendar:
    """One day of the site's calendar."""

    events: list[CalendarEvent]
    new_event: str = ""  # The id of its “Create New Event” entry, if it lists one.


class Website(Protocol):
    """Each raises `UplinkError`, in words, unless the site says that it succeeded."""

    def calendar(self, account: Account, day: date) -> Calendar: ...

    def send_results(
        self, account: Account, results: Named, deals: Named | None, event: str
    ) -> None:
        """With no `event`, the site chooses or makes one."""

    def send_document(self, account: Account, document: Named) -> None: ...
