"""Marks the files of an unreleased ECATS heat, and recognises them under any name."""

import re

from appliance.model.access.ecats_heats import PRACTICE_SESSION, unreleased_heat
from appliance.model.sessions.session import Session

_MARK = "Not for any website until ECATS has published session "
_HEAT_PATTERNS = (
    re.compile(_MARK.encode() + rb"(\d{1,6})"),
    # The next two are R.TXT and the e-mail. ECATS reads those, so they have no room for a mark.
    re.compile(rb'\A\t0\t""\t""(?:\t[^\t\n]*){12}\t(\d{1,6})\t'),
    re.compile(rb"\ATo: results@simpairs\.com\s+Subject: (\d{1,6}) "),
)


def embargo_comment(session: Session) -> str:
    """Returns the comment that marks a file of an unreleased heat, or "" for any other session.

    Files that have already been written hold this wording, so it must not change.
    """
    number = unreleased_heat(session)
    return f"{_MARK}{number}" if number else ""


def heats_in(content: bytes) -> set[int]:
    """Returns the ECATS sessions whose boards a file shows, going by what the file says."""
    return {int(each) for sign in _HEAT_PATTERNS for each in sign.findall(content)} - {
        PRACTICE_SESSION
    }
