"""Choosing a player, at a table or on the console."""

from pydantic import BaseModel, Field

from appliance.club import members, names
from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.model.people import Person
from appliance.model.results import Slot

_MOST_FOUND = 12


class GuestJson(BaseModel):
    forename: str
    surname: str
    national_id: str = ""


class Naming(BaseModel):
    """With neither a person nor a guest, the seat is cleared."""

    pair: str
    slot: int = Field(description="0 for the player who starts North or East, 1 for the partner")
    person: str | None = None
    guest: GuestJson | None = None

    def seat(self) -> Slot:
        return Slot(self.pair, self.slot)

    def player(self) -> names.Player:
        if guest := self.guest:
            return Person("", guest.forename, guest.surname, guest.national_id)
        return self.person


class Candidate(BaseModel):
    id: str
    name: str
    national_id: str
    playing: bool


class Candidates(BaseModel):
    people: list[Candidate]
    more: bool


def candidates(club: Club, ledger: Ledger, slot: Slot, query: str) -> Candidates:
    """Whoever matches; or, with nothing typed, the partner's usual partners."""
    found = members.search(club, query) if query.strip() else names.suggestions(club, ledger, slot)
    playing = names.seated(ledger)
    found.sort(key=lambda person: person.id in playing)
    people = [
        Candidate(
            id=each.id, name=each.name, national_id=each.national_id, playing=each.id in playing
        )
        for each in found[:_MOST_FOUND]
    ]
    return Candidates(people=people, more=len(found) > _MOST_FOUND)
