"""Checks on text that somebody has typed."""

import re
from fractions import Fraction

from appliance.errors import InvalidError
from appliance.model.text import one_line

_LARGEST_HANDICAP = 30
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


def words(text: str, what: str, field: str, *, required: bool = False, longest: int = 60) -> str:
    tidy = one_line(text)
    if required and not tidy:
        raise InvalidError(f"Enter the {what}.", field=field)
    if len(tidy) > longest:
        raise InvalidError(f"The {what} can have at most {longest} characters.", field=field)
    return tidy


def code(text: str, what: str, field: str) -> str:
    """Safe in a file name."""
    tidy = words(text, what, field, longest=20).replace(" ", "")
    if tidy and not (tidy.isascii() and tidy.isalnum()):
        raise InvalidError(f"The {what} can have only letters and digits.", field=field)
    return tidy


def email(text: str, field: str) -> str:
    tidy = words(text, "e-mail address", field, longest=100)
    if tidy and not _EMAIL.fullmatch(tidy):
        raise InvalidError(
            f'"{tidy}" is not an e-mail address. It should look like ann@example.org.', field=field
        )
    return tidy


def handicap(points: Fraction | float) -> None:
    if not -_LARGEST_HANDICAP <= points <= _LARGEST_HANDICAP:
        raise InvalidError(
            f"A handicap is at most {_LARGEST_HANDICAP} percentage points, either way.",
            field="handicap",
        )
