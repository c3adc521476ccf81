"""What a device is told so that it can join a session."""

from pydantic import BaseModel, Field

from appliance.bridge.seats import Seat, Side
from appliance.club import claims, members, names, player_phones
from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.model.claims import DeviceKind
from appliance.model.people import Person


class PersonView(BaseModel):
    id: str
    name: str


class DeviceView(BaseModel):
    """What this device was last used as."""

    kind: DeviceKind
    owner: PersonView | None


class SeatView(BaseModel):
    seat: Seat
    person: PersonView | None


class DueAt(BaseModel):
    table: int
    side: Side | None = Field(description="Null while sitting out")
    has_played: bool = Field(description="So only the director can change the seat")


class SeatsView(BaseModel):
    seats: list[SeatView]
    may_name: bool = Field(description="It has the table's card, or the table is free")
    partner: PersonView | None = Field(description="The owner's last, if not yet seated")
    due_at: DueAt | None = Field(description="Null if the person asked about has no seat")


def device_view(club: Club, phone: str) -> DeviceView | None:
    known = claims.known_devices(club).get(phone)
    owner = player_phones.owner_of(club, phone)
    return DeviceView(kind=known.kind, owner=_person(owner)) if known else None


def seats_view(
    club: Club, outline: Ledger, phone: str, table: int, person: str | None, may_name: bool
) -> SeatsView:
    session, itinerary = outline.session, claims.table_to_join(club, outline, table)
    seats = [
        SeatView(seat=seat, person=_person(session.players(slot.entrant, club.people)[slot.player]))
        for seat, slot in player_phones.seats_at(outline, itinerary).items()
    ]
    view = SeatsView(seats=seats, may_name=may_name, partner=None, due_at=None)
    if person is None:
        return view
    person = members.find(club.people, person).id
    if stop := player_phones.due_at(outline, person, itinerary):
        side = {stop.sitting.ns: Side.NS, stop.sitting.ew: Side.EW}.get(stop.pair or "")
        has_played = stop.entrant in session.section_at[stop.sitting.table].last_round_played
        view.due_at = DueAt(table=stop.sitting.table, side=side, has_played=has_played)
    partner = names.last_partners(club, outline).get(person) if may_name else None
    if partner and partner not in names.seated(outline) and session.rules.contest.players > 1:
        view.partner = _person(club.people[partner])
    return view


def _person(person: Person | None) -> PersonView | None:
    return PersonView(id=person.id, name=person.name) if person else None
