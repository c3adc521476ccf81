"""A club with 40 or 400 tables in one section, to play 26 boards."""

import datetime
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from appliance.cli import invention
from appliance.cli.night import PIN
from appliance.club import access, claims, folder, layouts, names, preferences, sessions
from appliance.club.club import Club
from appliance.club.ledger import new_id
from appliance.model.history import Kind
from appliance.model.movement import Movement
from appliance.model.people import Person
from appliance.model.results import Result, Slot, pairs_seated
from appliance.model.rules import Rules
from appliance.model.session import Details
from appliance.model.visibility import PhoneSettings
from appliance.movements.mitchell import web
from appliance.web.views.outcomes import PlayedJson

SIZES, ROUNDS, BOARDS_PER_ROUND = (40, 400), 13, 2


def set_out(data: Path, tables: int) -> str:
    """Gives the address, within the service, on table 1's card."""
    with folder.owning(data) as club:
        access.set_up(club, new_id(), "Cwmderw Bridge Club", PIN)
        start_night(club, tables)
        return f"/#table=1&card={claims.card_code(club, 1)}"


def start_night(club: Club, tables: int) -> None:
    preferences.save(
        club, new_id(), replace(club.settings, phones=PhoneSettings(room_ranking=True))
    )
    details = Details("Congress Pairs", datetime.date(2026, 3, 3))
    session = sessions.start(club, new_id(), details, Rules(), 2)
    with club.working() as work:  # the library stops short of the largest room measured
        movement = Movement(web(tables, ROUNDS), ROUNDS, BOARDS_PER_ROUND, copies=4)
        layouts.use(work, session, work.ledger(session).section("A"), movement)
    players = invention.members(Random(1), 4 * SIZES[0])
    for index, entrant in enumerate(club.ledger(session).session.entrants.values()):
        for slot in (0, 1):
            name = players[(2 * index + slot) % len(players)]
            player = Person("", name["forename"], name["surname"], str(700_001 + 2 * index + slot))
            names.name_from_console(club, new_id(), session, Slot(entrant.id, slot), player)


@cache
def played_out(scratch: Path, tables: int, rounds: int = ROUNDS) -> Path:
    """A data folder, with those rounds written straight to the night's history."""
    data = scratch / f"played-{tables}-{rounds}"
    set_out(data, tables)
    random = Random(1)
    with folder.owning(data) as club, club.working() as work:
        ledger = sessions.named(club, None)
        (section,) = ledger.session.sections
        revisions = []
        for sitting in section.layout.plan.sittings if section.layout.plan else ():
            for board, play in sitting.plays.items() if sitting.round <= rounds else ():
                outcomes = PlayedJson.model_validate(
                    invention.outcome(invention.deal(Random(board)), random)
                ).sides()
                result = Result(
                    board, pairs_seated(*sitting.entrants), *outcomes, sitting.round, sitting.table
                )
                revisions.append(ledger.revise(section, Kind.RESULT, play, result))
        work.record(ledger.session.id, "director", "enter", "Entered every board", *revisions)
    return data
