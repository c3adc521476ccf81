"""Members and guests, as far as results need to know them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

PersonId = str


class Stratum(StrEnum):
    """Strongest first. A pair is ranked in its own stratum and in those above it."""

    A = "A"
    B = "B"
    C = "C"


@dataclass(frozen=True)
class Person:
    """Holds no e-mail address or telephone number, so no report or phone can be given one."""

    id: PersonId
    forename: str
    surname: str
    national_id: str = ""
    guest: bool = False
    handicap: float = 0  # percentage points, to two places
    stratum: Stratum = Stratum.A

    @property
    def name(self) -> str:
        return f"{self.forename} {self.surname}".strip()


People = Mapping[PersonId, Person]
