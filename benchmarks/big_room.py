"""A club with 40 or 400 tables in one section, to play 26 boards."""

import datetime
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from appliance.cli.simulation import fake_data
from appliance.cli.simulation.pairs_night import PIN
from appliance.club.access import director_pin, table_claims
from appliance.club.app import data_folder
from appliance.club.core.club import Club
from appliance.club.core.session_state import new_id
from appliance.club.seating import player_names, section_movement
from appliance.club.sessions import lifecycle
from appliance.club.settings import club_settings
from appliance.messages import Message
from appliance.model.access.visibility import PhoneSettings
from appliance.model.people.person import Person
from appliance.model.results.result import Result, Slot, pairs_seated
from appliance.model.schedule.movement import Movement
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.rules import Rules
from appliance.model.sessions.session import Details
from appliance.model.sessions.verbs import Verb
from appliance.movements.mitchell import web
from appliance.views.outcomes import PlayedJson

SIZES, ROUNDS, BOARDS_PER_ROUND = (40, 400), 13, 2


def set_out(data: Path, tables: int) -> str:
    """Creates a club that is ready to play, and returns the path on table 1's card."""
    with data_folder.open_for_writing(data) as club:
        director_pin.set_up(club, new_id(), "Cwmderw Bridge Club", PIN)
        start_night(club, tables)
        return f"/#table=1&card={table_claims.card_code(club, 1)}"


def start_night(club: Club, tables: int) -> None:
    """Starts a session with a Web Mitchell, and names every player."""
    club_settings.save(
        club, new_id(), replace(club.settings, phones=PhoneSettings(room_ranking=True))
    )
    details = Details("Congress Pairs", datetime.date(2026, 3, 3))
    session = lifecycle.start(club, new_id(), details, Rules(), 2)
    # The movement is made here because the library stops short of the largest room measured.
    with club.transaction() as work:
        movement = Movement(web(tables, ROUNDS), ROUNDS, BOARDS_PER_ROUND, copies=4)
        section_movement.use_movement(
            work, session, work.session_state(session).section("A"), movement
        )
    players = fake_data.members(Random(1), 4 * SIZES[0])
    for index, entrant in enumerate(club.session_state(session).session.entrants.values()):
        for slot in (0, 1):
            name = players[(2 * index + slot) % len(players)]
            player = Person("", name["forename"], name["surname"], str(700_001 + 2 * index + slot))
            player_names.name_from_console(club, new_id(), session, Slot(entrant.id, slot), player)


@cache
def played_out(scratch: Path, tables: int, rounds: int = ROUNDS) -> Path:
    """Returns a data folder with those rounds written straight to the session's history."""
    data = scratch / f"played-{tables}-{rounds}"
    set_out(data, tables)
    random = Random(1)
    with data_folder.open_for_writing(data) as club, club.transaction() as work:
        state = lifecycle.find_by_name(club, None)
        (section,) = state.session.sections
        revisions = []
        for sitting in section.layout.plan.sittings if section.layout.plan else ():
            for board, play in sitting.plays.items() if sitting.round <= rounds else ():
                outcomes = PlayedJson.model_validate(
                    fake_data.outcome(fake_data.deal(Random(board)), random)
                ).sides()
                result = Result(
                    board, pairs_seated(*sitting.entrants), *outcomes, sitting.round, sitting.table
                )
                revisions.append(state.revise(section, RecordKind.RESULT, play, result))
        work.record(
            state.session.id, DIRECTOR, Verb.ENTER, Message("Entered every board"), *revisions
        )
    return data
