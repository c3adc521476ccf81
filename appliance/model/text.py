"""Text typed by users, or found in their files."""

import unicodedata

_UNPRINTABLE = {"Cc", "Cs", "Cn", "Zl", "Zp"}
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF])


def one_line(text: str) -> str:
    """The same words on one line, with single spaces and no control characters."""
    composed = unicodedata.normalize("NFC", text.translate(_DIRECTION_OVERRIDES))
    visible = "".join(" " if unicodedata.category(c) in _UNPRINTABLE else c for c in composed)
    return " ".join(visible.split())


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def folded(text: str) -> str:
    """For matching: `Siân O’Neill` and `sian oneill` fold to the same thing."""
    letters = unaccented(text).casefold().replace("-", " ")
    return " ".join("".join(c for c in letters if c.isalnum() or c.isspace()).split())
