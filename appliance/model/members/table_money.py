"""What each player in a session owes."""

from typing import NamedTuple

from appliance.model.members.membership import MemberSettings, Rate, rate_for, seats_in
from appliance.model.people.person import People, Person
from appliance.model.results.entrants import Entrant
from appliance.model.sessions.session import Session


class Charge(NamedTuple):
    """The table money that one player owes."""

    entrant: Entrant
    person: Person
    rate: Rate
    due: int


class RateTakings(NamedTuple):
    """The table money that is owed at one rate."""

    rate: Rate
    players: int
    each: int
    due: int


def charges(session: Session, people: People, rates: MemberSettings) -> list[Charge]:
    """Returns what each player owes, by surname.

    A seat is paid for once, by whoever started in it.
    """
    found = []
    for id, slot in seats_in(session).items():
        started = id in session.people_of(slot.entrant)
        rate = rate_for(people[id]) if started else Rate.SUBSTITUTE
        due = 0 if session.details.practice else rates.due(rate)
        found.append(Charge(session.entrants[slot.entrant], people[id], rate, due))
    return sorted(found, key=lambda each: (each.person.surname.casefold(), each.person.plain_name))


def by_rate(owed: list[Charge]) -> list[RateTakings]:
    """Adds up the charges at each rate that somebody pays."""
    amounts = {rate: [each.due for each in owed if each.rate is rate] for rate in Rate}
    return [
        RateTakings(rate, len(dues), dues[0], sum(dues)) for rate, dues in amounts.items() if dues
    ]


def unnamed_seats(session: Session) -> int:
    """Returns how many seats have no name, and so no known rate."""
    return sum(session.people_of(each.id).count(None) for each in session.listed)
