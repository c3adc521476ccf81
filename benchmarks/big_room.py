"""A club with 40 tables about to play 26 boards: twice the room that the console offers."""

import datetime
from dataclasses import replace
from pathlib import Path
from random import Random

from appliance.cli import invention
from appliance.cli.night import PIN
from appliance.club import access, claims, folder, layouts, names, preferences, sessions
from appliance.club.ledger import new_id
from appliance.model.people import Person
from appliance.model.results import Slot
from appliance.model.rules import Rules
from appliance.model.session import Details
from appliance.model.visibility import PhoneSettings
from appliance.movements.designs import Design, Family, Meeting
from appliance.movements.movement import Movement

TABLES, ROUNDS, BOARDS_PER_ROUND = 40, 13, 2


def set_out(data: Path) -> str:
    """Gives the address, within the service, on table 1's card."""
    with folder.owning(data) as club:
        access.set_up(club, new_id(), "Cwmderw Bridge Club", PIN)
        preferences.save(
            club, new_id(), replace(club.settings, phones=PhoneSettings(room_ranking=True))
        )
        details = Details("Congress Pairs", datetime.date(2026, 3, 3))
        session = sessions.start(club, new_id(), details, Rules(), 2)
        layouts.lay_out(club, new_id(), session, "A", Movement(_web(), ROUNDS, BOARDS_PER_ROUND))
        players = invention.members(Random(1), 4 * TABLES)
        for entrant in club.ledger(session).session.entrants.values():
            for slot in (0, 1):
                name = players.pop()
                player = Person("", name["forename"], name["surname"], name["national_id"])
                names.name_from_console(club, new_id(), session, Slot(entrant.id, slot), player)
        return f"/#table=1&card={claims.card_code(club, 1)}"


def _web() -> Design:
    """Half of the room plays its boards upwards, and half downwards."""

    def meeting(round: int, table: int) -> Meeting:
        board_set = table + round if table < TABLES // 2 else TABLES - 2 - table - round
        return Meeting(table + 1, 101 + (table - round) % TABLES, board_set % ROUNDS + 1)

    rounds = tuple(tuple(meeting(r, table) for table in range(TABLES)) for r in range(ROUNDS))
    return Design("web-40", Family.MITCHELL, rounds, "")
