"""Recognising a name or national number that is no longer kept, by a keyed hash of it."""

import hmac
from dataclasses import dataclass

from appliance.model.people import Person


@dataclass(frozen=True)
class NameHash:
    """What is remembered of an entry that was erased or merged.

    The key is kept with the hashes, so that the lists of two copies of a club can be put together.
    These names are stored: only add to them, with defaults.
    """

    key: str
    name: str  # of the whole name
    short_name: str  # of the first and last words of the name
    number: str  # It is empty if the entry had no national number.

    @classmethod
    def of(cls, person: Person, key: str) -> "NameHash":
        words = person.plain_name.split()
        short = [each for each in words if not each.isdigit()]
        return cls(
            key,
            hash_of_words(words, key),
            hash_of_words([short[0], short[-1]] if len(short) > 1 else words, key),
            person.plain_number and hash_of_words([f"#{person.plain_number}"], key),
        )


def hash_of_words(words: list[str], key: str) -> str:
    """The same in whatever order the words come, since some lists put the surname first."""
    text = " ".join(sorted(words)).encode(errors="replace")
    return hmac.digest(key.encode(), text, "sha256").hex()[:24]
