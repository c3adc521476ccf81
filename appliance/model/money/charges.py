"""What each player in a session is charged."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from appliance.model.members.membership import (
    MemberSettings,
    Rate,
    early_leavers,
    rate_for,
    seats_in,
)
from appliance.model.money.entries import NOBODY, EntryKind, MoneyEntry
from appliance.model.people.person import People, Person, PersonId, by_surname
from appliance.model.results.entrants import Entrant
from appliance.model.sessions.session import Session


@dataclass(frozen=True)
class NightRates:
    """The rates for one session. A finished one keeps them, so no later change alters it."""

    amounts: Mapping[Rate, int]
    # This is the rate that each player's flags gave them. Anybody else goes by today's flags.
    usual: Mapping[PersonId, Rate] = field(default_factory=dict)

    @classmethod
    def from_settings(cls, chosen: MemberSettings) -> "NightRates":
        return cls({rate: chosen.due(rate) for rate in Rate})

    def usual_rate(self, person: Person) -> Rate:
        return self.usual.get(person.id) or rate_for(person)

    def with_players_of(self, session: Session, people: People) -> "NightRates":
        """Returns the rates with the usual rate of everybody in the session written down."""
        everybody = (*seats_in(session), *early_leavers(session))
        playing = {id: self.usual_rate(people[id]) for id in everybody}
        return NightRates(self.amounts, {**self.usual, **playing})


class Charge(NamedTuple):
    """The table money that one player owes."""

    entrant: Entrant | None  # It is None for somebody who left before half-way.
    person: Person
    rate: Rate
    due: int


class RateTakings(NamedTuple):
    """The table money that is owed at one rate."""

    rate: Rate
    players: int
    each: int
    due: int


def charges(session: Session, people: People, rates: NightRates) -> list[Charge]:
    """Returns what each player owes, by surname.

    A seat is paid for once, by whoever started in it, even if they left before half-way.
    """

    def own_rate(id: PersonId) -> Rate:
        marks, usual = session.marks_of(id), rates.usual_rate(people[id])
        if marks.free or usual is Rate.FREE:
            return Rate.FREE
        return Rate.HOST if marks.host else usual

    def due(rate: Rate) -> int:
        return 0 if session.details.practice else rates.amounts[rate]

    found = [
        Charge(None, people[id], Rate.LEFT_EARLY, due(own_rate(id)))
        for id in early_leavers(session)
    ]
    for id, slot in seats_in(session).items():
        rate = own_rate(id) if id in session.people_of(slot.entrant) else Rate.SUBSTITUTE
        found.append(Charge(session.entrants[slot.entrant], people[id], rate, due(rate)))
    return sorted(found, key=lambda each: by_surname(each.person))


def charge_entries(session: Session, people: People, rates: NightRates) -> list[MoneyEntry]:
    """Returns the charges as entries for the books, with no ids. A practice session has none."""
    if session.details.practice:
        return []
    named = [
        MoneyEntry("", e.person.id, EntryKind.CHARGE, e.due, rate=e.rate, session=session.id)
        for e in charges(session, people, rates)
    ]
    played = (e for e in session.listed if e.id in session.section_of[e.id].last_round_played)
    unnamed = sum(session.people_of(each.id).count(None) for each in played)
    return named + [MoneyEntry("", NOBODY, EntryKind.CHARGE, 0, session=session.id)] * unnamed


def by_rate(owed: Iterable[tuple[Rate | None, int]]) -> list[RateTakings]:
    """Adds up the amounts that are due at each rate that somebody pays.

    Those who left early may owe different amounts, and each amount has a line.
    """
    counts = Counter(owed)
    return [
        RateTakings(rate, players, each, players * each)
        for rate in Rate
        for (own, each), players in counts.items()
        if own is rate
    ]


def unnamed_seats(session: Session) -> int:
    """Returns how many seats have no name, and so no known rate."""
    return sum(session.people_of(each.id).count(None) for each in session.listed)
