"""Reads PBN's text as tags, each with the rows and comments that follow it.

The sections named here are those of the PBN 2.1 standard.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_QUOTE = '["“”]'
# Some programs do not escape a quotation mark in a value, so only `"]` ends one. A value that is
# never closed must not run on through the next tag on its line.
_NEXT_TAG = rf"\[\w+[ \t]*{_QUOTE}(?![ \t]*\])"
_VALUE = rf'(?>\\\\|\\"(?!\][ \t]*$)|(?!{_NEXT_TAG})[^\n]){{0,4000}}?'
_WRAPPED_VALUE = r'[^"\[\]]{0,4000}+'  # The standard forbids it, but e-mail wraps long lines.
# Any white space, line breaks included, may come between a tag's four parts (section 3.3).
_TAG = rf"\[\s*+(?P<name>\w++)\s*+{_QUOTE}(?P<value>{_VALUE}|{_WRAPPED_VALUE}){_QUOTE}\s*+\]"
_BROKEN_TAG = (
    rf"\[(?=\s*+(?:(?i:board|deal)\b|\w++\s*+{_QUOTE}|\w*+\s*+\Z))"
    r"\s*+(?P<broken_name>\w*+)[^\[\n]*"
)
# A comment has lost its closing brace if it would hide a board and then meet another opening
# brace, or the end of the file. Reading it as a comment could join one board to another's cards.
_UNCLOSED_COMMENT = (
    r'\{(?=(?>[^{}]*?^[ \t]*\[(?i:board|deal)\s*")[^{}]*+(?:\{|\Z))[^{\n]*|\{[^}]*+\Z'
)
_PIECE = re.compile(
    r"(?P<escape>^[ \t]*%[^\n]*)|(?P<gap>\n(?:[^\S\n]*\n)+)"
    rf"|(?P<tag>{_TAG})|(?P<broken_tag>{_BROKEN_TAG})|(?P<unclosed>{_UNCLOSED_COMMENT})"
    r"|\{(?P<comment>[^}]*)\}|;(?P<remark>[^\n]*)"
    r'|(?P<text>"[^"\n]*"|\[+(?=\[)|\[?[^\[{;"\n]+|["\[\n])',
    re.MULTILINE,
)
_ANY_TAG = re.compile(rf"\[\s*(?:deal|board|event)\s*{_QUOTE}", re.IGNORECASE)


@dataclass(frozen=True)
class Comment:
    """The text of a PBN comment, without its braces or semicolon."""

    text: str


@dataclass(slots=True)
class PbnEntry:
    """A tag, with whatever comes between it and the next."""

    name: str
    value: str
    section: list[str | Comment] = field(default_factory=list)
    line: int = 0
    blank_lines_before: int = 0
    damaged: bool = False  # It was never closed, so it has no value, and perhaps no name.
    inherited: bool = False  # Its value is an earlier game's.

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def rows(self) -> tuple[str, ...]:
        text = "".join(each for each in self.section if isinstance(each, str))
        return tuple(row.rstrip() for row in text.split("\n") if row.strip())


def recognises(text: str) -> bool:
    return bool(_ANY_TAG.search(text))


def entries(text: str) -> list[PbnEntry]:
    """Gives every tag in order. A comment after a blank line belongs to the tag that follows it."""
    found: list[PbnEntry] = []
    early: list[str | Comment] = []
    blank_lines = 0
    for line, piece in _pieces(text):
        kind = piece.lastgroup
        if kind in ("tag", "broken_tag", "unclosed"):
            name = piece["name"] or piece["broken_name"] or ""
            value = _unescaped(piece["value"] or "")
            found.append(PbnEntry(name, value, early, line, blank_lines, damaged=kind != "tag"))
            early, blank_lines = [], 0
        elif kind in ("comment", "remark"):
            comment = Comment(piece[kind].strip())
            (found[-1].section if found and not blank_lines else early).append(comment)
        elif found and kind != "escape":
            found[-1].section.append(piece[0])
        if kind == "gap":
            blank_lines = max(blank_lines, piece[0].count("\n") - 1)
    if found:
        found[-1].section += early
    return found


def quoted(value: str) -> str:
    """Returns a tag's value on one line, in quotation marks.

    A backslash is escaped only where it must be, since tables' headings are full of them.
    """
    return '"' + re.sub(r'"|\\(?=["\\]|$)', r"\\\g<0>", " ".join(value.splitlines())) + '"'


def _pieces(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Gives each tag, comment, gap or run of other text, with the line on which it starts."""
    line = 1
    for piece in _PIECE.finditer(text):
        yield line, piece
        line += piece[0].count("\n")


def _unescaped(value: str) -> str:
    unwrapped = " ".join(each.strip() for each in value.split("\n"))
    return re.sub(r'\\(["\\])', r"\1", unwrapped)
