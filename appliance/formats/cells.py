"""Users' text in files that have separators but no way to escape them."""

import re

from appliance.model.text import one_line

_FORMULA = re.compile(r"[=+\-@]")
_TELEPHONE = re.compile(r"\+[\d ]+")


def cell(text: str) -> str:
    """Text that stays one cell, and stays text, whichever separator a spreadsheet guesses."""
    plain = one_line(re.sub(r"[;,]", " ", text.replace('"', "'")))
    if _FORMULA.match(plain) and not _TELEPHONE.fullmatch(plain):
        return f"'{plain}"
    return plain
