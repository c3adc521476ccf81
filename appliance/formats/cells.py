"""Makes users' text safe to write in a CSV file, so that no spreadsheet runs it as a formula."""

import re

from appliance.model.text import one_line

_FORMULA = re.compile(r"[=+\-@]")
_CELL_START = r"(^|[;,] *)"
_RISKY = r"""(?=['" ]*[=+\-@])"""
_TELEPHONE = re.compile(r"\+[\d ]+")


def safe_cell(text: str) -> str:
    """Returns text as one plain cell, for a file format that has no quoting or escapes.

    It stays one cell, and is never a formula, whichever separator a spreadsheet guesses.
    """
    plain = one_line(re.sub(r"[;,]", " ", text.replace('"', "'")))
    if _FORMULA.match(plain) and not _TELEPHONE.fullmatch(plain):
        return f"'{plain}"
    return plain


def escape_formulas(text: str) -> str:
    """Puts `'` before anything that a spreadsheet could take for a formula.

    That includes text after a comma or semicolon, in case the separator is wrongly guessed.
    """
    return re.sub(_CELL_START + _RISKY, r"\1'", text)


def unescape_formulas(text: str) -> str:
    """Removes each `'` that `escape_formulas` adds."""
    return re.sub(f"{_CELL_START}'{_RISKY}", r"\1", text) if "'" in text else text
