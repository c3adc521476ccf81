"""Builds a movement from the library, or its schedule, given its key."""

from appliance.movements import choices, library
from appliance.movements.section_layout import lay_out
from tests.support.oracles import schedules


def movement(key, rounds=None, length=2, **options):
    design = library.find(key)
    choice = choices.MovementOptions(key, rounds or design.usual_rounds, length, **options)
    return choices.make_movement(design, choice)


def schedule(*asked, **options):
    return schedules.of_layout(lay_out(movement(*asked, **options)))
