"""The JSON that a device needs in order to join a session."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Seat, Side
from appliance.club.access import table_claims
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.club.table import player_phones
from appliance.model.people.person import Flag, Person, PersonId
from appliance.model.schedule.plan import Sitting
from appliance.model.table.itineraries import ItineraryStop
from appliance.model.table.table_claim import DeviceKind
from appliance.model.text import capital


class PersonView(BaseModel):
    id: str
    name: str


class DeviceView(BaseModel):
    """What this device was last used as."""

    kind: DeviceKind
    owner: PersonView | None


class SeatView(BaseModel):
    seat: Seat
    pair: str = Field(description="Such as `Pair 4`. Empty until there is a movement")
    person: PersonView | None


class DueAt(BaseModel):
    table: int
    side: Side | None = Field(description="Null while sitting out")
    has_played: bool = Field(description="So only the director can change the seat")


class SeatsView(BaseModel):
    round: int = Field(description="The one that the seats are for. 0 is a home table")
    rounds: int = Field(description="0 until there is a movement")
    seats: list[SeatView]
    may_name: bool = Field(description="It has the table's card, or the table is free")
    partner: PersonView | None = Field(description="The one that the person is likely to have")
    due_at: DueAt | None = Field(description="Null if the person asked about has no seat")


def device_view(club: Club, phone: str) -> DeviceView | None:
    """Returns what a device was last used as, or None if it is not known."""
    known = table_claims.known_devices(club).get(phone)
    owner = player_phones.owner_of(club, phone)
    return DeviceView(kind=known.kind, owner=_person(owner)) if known else None


def seats_view(
    club: Club,
    outline: SessionState,
    sitting: Sitting,
    due: ItineraryStop | None,
    partner: PersonId | None,
    may_name: bool,
) -> SeatsView:
    """Returns who is in each seat at a table.

    Unless `may_name`, which needs the card at a table in use, no anonymous member is named.
    """
    session = outline.session
    section = session.section_at[sitting.table]
    seats = []
    for seat, slot in player_phones.seats_of(sitting).items():
        player = session.players(slot.entrant, club.people)[slot.player]
        is_withheld = player and Flag.ANONYMOUS in player.flags and not may_name
        entrant = session.entrants[section.line_up_slot(slot).entrant]
        pair = f"{capital(entrant.party.noun)} {entrant.number}" if entrant.number else ""
        seats.append(
            SeatView(seat=seat, pair=pair, person=None if is_withheld else _person(player))
        )
    plan = section.layout.plan
    return SeatsView(
        round=sitting.round,
        rounds=plan.rounds if plan else 0,
        seats=seats,
        may_name=may_name,
        partner=_person(club.people[partner]) if partner and may_name else None,
        due_at=_due_at(outline, due) if due else None,
    )


def _due_at(outline: SessionState, stop: ItineraryStop) -> DueAt:
    sitting = stop.sitting
    side = {sitting.ns: Side.NS, sitting.ew: Side.EW}.get(stop.pair or "")
    has_played = stop.entrant in outline.session.section_at[sitting.table].last_round_played
    return DueAt(table=sitting.table, side=side, has_played=has_played)


def _person(person: Person | None) -> PersonView | None:
    return PersonView(id=person.id, name=person.name) if person else None
