"""Members and guests, as far as results need to know them."""

from collections.abc import Mapping
from dataclasses import dataclass

PersonId = str


@dataclass(frozen=True)
class Person:
    """Holds no e-mail address or telephone number, so no report or phone can be given one."""

    id: PersonId
    forename: str
    surname: str
    national_id: str = ""
    guest: bool = False

    @property
    def name(self) -> str:
        return f"{self.forename} {self.surname}".strip()


People = Mapping[PersonId, Person]
