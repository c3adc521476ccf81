"""Checks on text that somebody has typed."""

import re
from fractions import Fraction

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.text import one_line

_LARGEST_HANDICAP = 30
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


def checked_text(
    text: str, what: str, field: str, *, required: bool = False, longest: int = 60
) -> str:
    """Returns the text tidied onto one line. Refuses it if too long, or required and empty."""
    tidy = one_line(text)
    if required and not tidy:
        raise InvalidError(Message("Enter the {what}.", what=what), field=field)
    if len(tidy) > longest:
        raise InvalidError(
            Message(
                "The {what} can have at most {longest} characters.", what=what, longest=longest
            ),
            field=field,
        )
    return tidy


def checked_code(text: str, what: str, field: str) -> str:
    """Returns a code of up to 20 letters and digits, which is safe in a file name."""
    tidy = checked_text(text, what, field, longest=20).replace(" ", "")
    if tidy and not (tidy.isascii() and tidy.isalnum()):
        raise InvalidError(
            Message("The {what} can have only letters and digits.", what=what), field=field
        )
    return tidy


def checked_email(text: str, field: str) -> str:
    """Returns a tidied e-mail address, which may be empty. Refuses anything else."""
    tidy = checked_text(text, "e-mail address", field, longest=100)
    if tidy and not _EMAIL.fullmatch(tidy):
        raise InvalidError(
            Message(
                '"{tidy}" is not an e-mail address. It should look like ann@example.org.', tidy=tidy
            ),
            field=field,
        )
    return tidy


def check_handicap(points: Fraction | float) -> None:
    """Refuses a handicap that is too large, either way."""
    if not -_LARGEST_HANDICAP <= points <= _LARGEST_HANDICAP:
        raise InvalidError(
            Message(
                "A handicap is at most {largest_handicap} percentage points, either way.",
                largest_handicap=_LARGEST_HANDICAP,
            ),
            field="handicap",
        )
