"""Reads the note in a session's export folder, which tells the scorer where each file goes.

The note is written for a person, from `reports/templates/note.txt`. Folders from earlier releases
are still about, so the words that are looked for here must stay in it.
"""

import re
from dataclasses import dataclass

from appliance.formats.text import decode

FILE_NAME = "where_to_send.txt"


@dataclass(frozen=True)
class ExportNote:
    """What a note says about its session. The defaults stand for a folder that has no note."""

    is_provisional: bool = False
    bridgewebs_code: str = ""
    viewer_address: str | None = None


def read(content: bytes) -> ExportNote:
    """Returns whether the session was unfinished, and what it gives of the club's website."""
    text = decode(content)
    code = re.search(r"\(club code (.+)\), choose", text)
    viewer = re.search(r"^Shared deals open at (https?://\S+)", text, re.MULTILINE | re.IGNORECASE)
    return ExportNote("PROVISIONAL" in text, code[1] if code else "", viewer[1] if viewer else None)
