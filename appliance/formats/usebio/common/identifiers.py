"""What a USEBIO file says about which session it is, apart from its date and title."""

from typing import NamedTuple

from appliance.formats import xml
from appliance.formats.usebio.common.lines import text_of
from appliance.model.text import one_line


class Identifiers(NamedTuple):
    """A file's club, event id and session number. Each is empty if the file lacks it."""

    club: str
    event_id: str
    session_number: str  # Only a file of one session has one.


def read(content: bytes) -> Identifiers:
    root = xml.parse(content)
    sessions = root.findall("EVENT/SESSION")
    return Identifiers(
        text_of(root, "CLUB/CLUB_NAME") or text_of(root, "CLUB/CLUB_ID_NUMBER"),
        text_of(root, "EVENT/EVENT_IDENTIFIER") or text_of(root, "EVENT/EVENT_ID"),
        one_line(sessions[0].get("SESSION_ID", "")) if len(sessions) == 1 else "",
    )
