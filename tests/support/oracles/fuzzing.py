"""Seeded damage to files and to JSON, and a tally of the crashes that it causes."""

import re
import traceback
from contextlib import contextmanager

from appliance.errors import TrickboxError

ODD_TEXTS = (
    *("", " ", "0", "-1", "1", "2", "13", "14", "99", "1000", "9" * 19, "9" * 5000, "1e999", "NaN"),
    *(
        "1/0",
        "0.5",
        "50%",
        "²",
        "٣",
        "½",
        "ß",
        "İ",
        "\0",
        "\ud800",
        "\n",
        "-",
        "=",
        "*",
        "?",
        "A",
        "N",
    ),
    *("NT", "7NTXX", "PASS", "A6040", "31/02/2026", "0001-01-01", "9999-12-31", "x" * 300, "../.."),
)
ODD_VALUES = (
    None,
    True,
    0,
    -1,
    1,
    3,
    14,
    999,
    10**6,
    2**63,
    10**30,
    0.5,
    1e308,
    [],
    {},
    [[]],
    [None],
)
_TOKEN = re.compile(rb"[A-Za-z_]+|\d+|\s+|.", re.DOTALL)
_ELEMENT_TEXT = re.compile(rb'(?<=>)[^<>\n]*(?=</)|(?<==")[^"]*(?=")')


def damaged(content, random):
    """Returns the bytes with random damage.

    XML mostly stays well formed, so that the damage gets past the XML parser.
    """
    for _ in range(random.choice((1, 1, 2, 4))):
        texts = list(_ELEMENT_TEXT.finditer(content)) if content.startswith(b"<") else []
        odd = random.choice(ODD_TEXTS).encode(errors="replace")
        if texts and random.random() < 0.7:
            at, new = random.choice(texts), random.choice((odd, random.choice(texts)[0]))
            content = content[: at.start()] + new + content[at.end() :]
            continue
        by_line = random.random() < (0.9 if texts else 0.3)
        parts = (content.splitlines(True) if by_line else _TOKEN.findall(content)) or [b""]
        at, other = random.randrange(len(parts)), random.choice(parts)
        changes = ([], [parts[at]] * 2, [other], [other, parts[at]], [odd], [random.randbytes(1)])
        parts[at : at + 1] = random.choice(changes[:4] if by_line else changes)
        content = b"".join(parts[:at] if random.random() < 0.03 else parts)
    return content


def altered(value, random):
    """Returns a copy of a JSON value with one random part changed or removed."""
    if value and isinstance(value, dict | list) and random.random() < 0.9:
        copy = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.1:
            del copy[key]
        else:
            copy[key] = altered(value[key], random)
        return copy
    if isinstance(value, str) and random.random() < 0.6:
        return damaged(value.encode(errors="replace"), random).decode(errors="replace")
    return random.choice(random.choice((ODD_VALUES, ODD_TEXTS)))


class Crashes(dict):
    """Unexpected exceptions, with one example for each place in our code that raised one."""

    def note(self, error, cause):
        ours = [e for e in traceback.extract_tb(error.__traceback__) if "appliance" in e.filename]
        place = " < ".join(f"{e.filename.rpartition('/')[2]}:{e.lineno}" for e in ours[:-4:-1])
        self.setdefault(f"{type(error).__name__} at {place}", f"{error!s:.150} from {cause!r:.300}")

    @contextmanager
    def watching(self, cause):
        """Records any exception from the block, but ignores a `TrickboxError`."""
        try:
            yield
        except TrickboxError:
            pass
        except Exception as error:
            self.note(error, cause)

    def require_none(self):
        assert not self, "\n".join(f"{place}: {example}" for place, example in self.items())
