"""Makes, signs and checks the ticket that lets a device rejoin after a restore.

It is signed with the key to the table cards, which is in every backup. The signature covers the
device's cookie, so a ticket is of no use to any other device.
"""

import hmac

from pydantic import TypeAdapter

from appliance.club.access import outbox
from appliance.club.access.participation import DeviceLocation
from appliance.club.core import cache_keys
from appliance.club.core.cache import DerivedKey
from appliance.club.core.club import Club
from appliance.club.core.session_state import SessionState
from appliance.errors import ForbiddenError
from appliance.messages import Message
from appliance.model.people.person import Flag, People, PersonId
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.section import line_up_key
from appliance.model.table.table_claim import Claim, Trust
from appliance.model.table.tickets import Ticket, TicketClaim, TicketLineUp, TicketPlayer
from appliance.store.club import stored_secrets
from appliance.store.club.stored_secrets import Secret

_TICKET = TypeAdapter(Ticket)
# Setting up a club changes both the lineage and the secret.
_CARD_SECRET_KEY = DerivedKey(
    cache_keys.LINEAGE, lambda db, _: stored_secrets.load(db, Secret.CARD_KEY)
)


def issue(
    club: Club, outline: SessionState, phone: str, place: DeviceLocation | None
) -> Ticket | None:
    """Returns a device's ticket, or None if it has never had a claim in the session."""
    claims = tuple(_claim(club.people, outline, each) for each in outline.devices.of_phone(phone))
    if not claims:
        return None
    session, lineage = outline.session, outbox.lineage(club)
    if place is None or place.claim.trust is Trust.WAITING:
        return Ticket(session.id, lineage, claims)
    met, team_of = _entrants_met(place), place.section.layout.team_of
    line_ups = tuple(
        TicketLineUp(revision, each, _players(club.people, session.people_of(each)))
        for each in met
        if (revision := outline.head(place.section, RecordKind.LINE_UP, line_up_key(each)))
    )
    teams = dict.fromkeys(team_of[each] for each in met if each in team_of)
    team_names = tuple((each, name) for each in teams if (name := session.terms(each).name))
    return Ticket(session.id, lineage, claims, line_ups, team_names)


def sign(club: Club, phone: str, ticket: Ticket) -> tuple[str, str]:
    """Returns the ticket as text, and the signature of that text."""
    text = _TICKET.dump_json(ticket, exclude_defaults=True).decode()
    return text, _signature(club, phone, text)


def verify(club: Club, phone: str, text: str, signature: str) -> Ticket:
    """Parses a ticket. It is refused unless this club gave exactly that text to this device."""
    expected = _signature(club, phone, text)
    if not hmac.compare_digest(signature.encode(errors="replace"), expected.encode()):
        raise ForbiddenError(
            Message("This club did not give that ticket to this phone. Scan a table card.")
        )
    return _TICKET.validate_json(text)


def _signature(club: Club, phone: str, text: str) -> str:
    key = club.cached(_CARD_SECRET_KEY)
    signed = f"ticket {phone} {text}".encode(errors="surrogatepass")
    return hmac.new(key.encode(), signed, "sha256").hexdigest()[:32]


def _claim(people: People, outline: SessionState, claim: Claim) -> TicketClaim:
    taking_part = outline.devices.participation(claim, claim.round)
    is_at_table = bool(taking_part and taking_part.table == claim.table and not taking_part.over)
    return TicketClaim(
        claim.id,
        claim.section,
        claim.table,
        claim.round,
        claim.trust,
        is_at_table,
        claim.ending,
        owner=_player(people, claim.person) if claim.person else None,
        replaces=_earlier_tablets(outline, claim) if claim.is_tablet and not claim.ending else (),
    )


def _earlier_tablets(outline: SessionState, tablet: Claim) -> tuple[str, ...]:
    ended = (each for each in outline.devices.claims.values() if each.ending)
    return tuple(each.id for each in ended if each.is_tablet and each.table == tablet.table)


def _entrants_met(place: DeviceLocation) -> list[EntrantId]:
    """Returns the pairs, or an individual's players, that have been at the device's table."""
    home = place.section.layout.home_sitting(place.table) if place.claim.is_tablet else None
    sittings = [*filter(None, [home]), *place.itinerary.sittings[: place.round]]
    return list(dict.fromkeys(e for each in sittings for e in (*each.entrants, *each.players)))


def _players(people: People, ids: tuple[PersonId | None, ...]) -> tuple[TicketPlayer | None, ...]:
    return tuple(_player(people, each) if each else None for each in ids)


def _player(people: People, person_id: PersonId) -> TicketPlayer:
    """Returns a player as a ticket holds them.

    An anonymous member could not be added again as anonymous, so only the id is given.
    """
    person = people.get(person_id)
    if person is None or Flag.ANONYMOUS in person.flags:
        return TicketPlayer(person_id)
    number = person.national_id if person.guest else ""
    return TicketPlayer(person.id, person.forename, person.surname, number)
