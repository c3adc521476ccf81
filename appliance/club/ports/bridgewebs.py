"""The interface to Bridgewebs, which `uplink` implements."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Protocol


@dataclass(frozen=True)
class BridgewebsAccount:
    """A club's Bridgewebs code and password."""

    club: str
    password: str = field(repr=False)


class UploadedFile(NamedTuple):
    """A file to upload, with its name."""

    name: str
    content: bytes


@dataclass(frozen=True)
class CalendarEvent:
    """An entry in the club's calendar on Bridgewebs."""

    id: str
    title: str
    file: str  # This names the event's results file, if it has one.


@dataclass(frozen=True)
class Calendar:
    """One day of the site's calendar."""

    events: list[CalendarEvent]
    new_event: str = ""  # This is the id of the “Create New Event” entry, if the day lists one.


class BridgewebsSite(Protocol):
    """A client for the club's Bridgewebs site.

    Each method raises `UplinkError`, with a message for the user, unless the site reports success.
    """

    def calendar(self, account: BridgewebsAccount, day: date) -> Calendar: ...

    def send_results(
        self,
        account: BridgewebsAccount,
        results: UploadedFile,
        deals: UploadedFile | None,
        event: str,
    ) -> None:
        """Uploads results, and any deals. With no `event`, the site chooses or makes one."""

    def send_document(self, account: BridgewebsAccount, document: UploadedFile) -> None: ...
