"""Parses Bridgewebs' replies, which are lines of `name = value`, perhaps inside HTML."""

import html
import json
import re

from appliance.club.ports.bridgewebs import Calendar, CalendarEvent
from appliance.model.text import one_line

_MESSAGE = re.compile(r"\bmessage\s*=[ \t]*(.*)", re.IGNORECASE)
_JSON = re.compile(r"\bjson\s*=\s*")
_CODE = re.compile(r"(?is)<(script|style)\b.*?</\1\s*>")
_BREAK = re.compile(r"(?i)<\s*/?\s*(br|p|div|pre|td|tr|li|body|h\d)\b[^>]*>")
_TAG = re.compile(r"<[^<>]*>")
_NEW_EVENT = "create new event"


def message(body: str) -> str | None:
    """Returns the reply's `message` value, or None if it has none."""
    found = _MESSAGE.search(_text(body))
    return one_line(found[1]) if found else None


def is_success(said: str) -> bool:
    words = re.findall(r"[a-z]+", said.lower())
    return "successful" in words and {"not", "un", "error", "failed"}.isdisjoint(words)


def has_json(body: str) -> bool:
    return _JSON.search(_text(body)) is not None


def calendar(body: str) -> Calendar | None:
    """Returns the day's events, or None if the reply has no list of them that can be read."""
    for text in (body, _text(body)):
        try:
            listed = json.JSONDecoder().raw_decode(_JSON.split(text, maxsplit=1)[1])[0]["events"]
            every = [
                CalendarEvent(
                    id, one_line(html.unescape(e["title"])), one_line(e.get("file") or "")
                )
                for id, e in (listed or {}).items()
            ]
        except (AttributeError, IndexError, KeyError, RecursionError, TypeError, ValueError):
            continue
        real = [each for each in every if each.title.casefold() != _NEW_EVENT]
        return Calendar(real, next((each.id for each in every if each not in real), ""))
    return None


def _text(body: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", _CODE.sub("", body)))).replace("\xa0", " ")
