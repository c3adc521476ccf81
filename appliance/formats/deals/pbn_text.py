"""A PBN file as games, each a list of tags with whatever follows them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from appliance.errors import InvalidError

# Some programs do not escape a quotation mark in a value, so only `"]` ends one.
_VALUE = r'(?P<value>(?>\\\\|\\"(?!\][ \t]*$)|[^\n]){0,4000}?)'
_TAG = rf'\[[ \t]*(?P<name>\w+)[ \t]*["“”]{_VALUE}["“”][ \t]*\]'
_PIECE = re.compile(
    r"(?P<skipped>^[ \t]*%[^\n]*\n?)|(?P<gap>\n(?:[^\S\n]*\n)+)"
    rf"|{_TAG}|\{{(?P<comment>[^}}]*)\}}|;(?P<remark>[^\n]*)"
    r'|(?P<broken>[\[{][^\n]*)|(?P<text>"[^"\n]*"|[^\[{;"\n]+|["\n])',
    re.MULTILINE,
)
_ANY_TAG = re.compile(r'\[[ \t]*(?:deal|board|event)[ \t]*["“”]', re.IGNORECASE)


@dataclass(frozen=True)
class Comment:
    text: str


@dataclass
class Entry:
    name: str
    value: str
    section: list[str | Comment] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def rows(self) -> tuple[str, ...]:
        text = "".join(each for each in self.section if isinstance(each, str))
        return tuple(row.rstrip() for row in text.split("\n") if row.strip())


Game = list[Entry]


def recognises(text: str) -> bool:
    return bool(_ANY_TAG.search(text))


def games(text: str) -> Iterator[Game]:
    """With `#` and `##` replaced by the values that they stand for."""
    last: dict[str, str] = {}
    lasting: dict[str, Entry] = {}
    for game in _divided(text):
        for each in game:
            if each.value == "#":
                each.value = last.get(each.key, "")
            elif each.value.startswith("##"):
                each.value = each.value[2:] or last.get(each.key, "")
                lasting[each.key] = replace(each, section=[])
            else:
                lasting.pop(each.key, None)
            last[each.key] = each.value
        own = {each.key for each in game}
        yield [each for key, each in lasting.items() if key not in own] + game


def quoted(value: str) -> str:
    """A backslash is escaped only where it must be, since tables' headings are full of them."""
    return '"' + re.sub(r'"|\\(?=["\\]|$)', r"\\\g<0>", " ".join(value.splitlines())) + '"'


def _divided(text: str) -> Iterator[Game]:
    """Blank lines are sometimes lost, and sometimes added, so a tag that comes again counts too."""
    game: Game = []
    keys: set[str] = set()
    for paragraph in _paragraphs(text):
        if "deal" in keys and len(paragraph) > 1 and {"deal", "board"} & {e.key for e in paragraph}:
            yield game
            game, keys = [], set()
        for each in paragraph:
            if each.key in keys and each.key != "note":
                if not keys & {"deal", "board"}:
                    game = [other for other in game if other.key != each.key]
                else:
                    yield game
                    game, keys = [], set()
            game.append(each)
            keys.add(each.key)
    yield game


def _paragraphs(text: str) -> list[Game]:
    paragraphs: list[Game] = [[]]
    entry = None
    early: list[str | Comment] = []  # comments that come before their game's first tag
    for piece in _PIECE.finditer(text):
        kind = piece.lastgroup
        if kind == "broken" and re.match(r"\{|\[\s*\w*\s*(?:[\"“”]|$)", piece[0]):
            line = text.count("\n", 0, piece.start()) + 1
            raise InvalidError(
                f"Line {line} is cut off or damaged: {piece[0][:40]} is never closed."
            )
        if kind == "value":
            entry = Entry(piece["name"], re.sub(r'\\(["\\])', r"\1", piece["value"]).strip(), early)
            paragraphs[-1].append(entry)
            early = []
        elif kind in ("comment", "remark"):
            said = Comment(piece[kind].strip())
            (entry.section if entry and paragraphs[-1] else early).append(said)
        elif entry and kind != "skipped":
            entry.section.append(piece[0])
        if kind == "gap":
            paragraphs.append([])
    if entry:
        entry.section += early
    return paragraphs
