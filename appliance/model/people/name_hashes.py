"""Recognising a name or national number that is no longer kept, by a keyed hash of it."""

import hmac
from dataclasses import dataclass

from appliance.model.people.person import Person
from appliance.model.text import folded

ANY_TITLE = "#title"  # This stands for Mr, Mrs and the like.


@dataclass(frozen=True)
class NameHash:
    """The hashes that are kept of a person who was erased or merged.

    The key is kept with the hashes, so that the lists of two copies of a club can be put together.
    These field names are stored: only add to them, with defaults.
    """

    key: str
    name: str  # This is the hash of the whole name.
    short_name: str  # This is the hash of the name's first and last words.
    number: str  # It is empty if the entry had no national number.
    with_initial: str = ""  # This is the hash of the first initial and the surname.
    with_title: str = ""  # This is the hash of `ANY_TITLE` and the surname.

    @property
    def names(self) -> set[str]:
        """The hashes of all the ways of writing the name."""
        return {self.name, self.short_name, self.with_initial, self.with_title} - {""}

    def has_name_like(self, other: "NameHash") -> bool:
        """Whether the names are the same, but for a middle name or for one being an initial."""
        ours, theirs = {self.name, self.short_name}, {other.name, other.short_name}
        return bool(ours & theirs) or self.with_initial in theirs or other.with_initial in ours

    @classmethod
    def from_person(cls, person: Person, key: str) -> "NameHash":
        words = person.plain_name.split()
        short = [each for each in words if not each.isdigit()]
        initial, surname = folded(person.forename)[:1], folded(person.surname).split()
        is_a_name = bool(initial and surname) and short == words  # "Player 12" is not.
        return cls(
            key,
            hash_of_words(words, key),
            hash_of_words([short[0], short[-1]] if len(short) > 1 else words, key),
            person.plain_number and hash_of_words([f"#{person.plain_number}"], key),
            hash_of_words([initial, *surname], key) if is_a_name else "",
            hash_of_words([ANY_TITLE, *surname], key) if is_a_name else "",
        )


def hash_of_words(words: list[str], key: str) -> str:
    """Hashes words regardless of their order, since some lists put the surname first."""
    text = " ".join(sorted(words)).encode(errors="replace")
    return hmac.digest(key.encode(), text, "sha256").hex()[:24]
