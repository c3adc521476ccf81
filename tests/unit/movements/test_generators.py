"""The generated movements are legal, and each kind has its expected properties."""

from collections import Counter
from dataclasses import replace

import pytest

from appliance.errors import InvalidError, NotFoundError
from appliance.model.schedule.movement_template import Family, Meeting, positions
from appliance.movements import boards, checks, choices, library
from appliance.movements.choices import MovementOptions
from appliance.movements.section_layout import lay_out
from tests.support.builders.movements import movement, schedule
from tests.support.effort import sizes
from tests.support.oracles import schedules


def rematches_allowed(design):
    if design.key == "howell-3x10":
        return 15
    return 1 if design.rover and not design.family.is_howell else 0


@pytest.mark.parametrize("tables", sizes(2, 40, all_to=18))
def test_every_design_is_legal_with_every_option(tables):
    for design in library.built_in(tables):
        whole = MovementOptions(design.key, design.usual_rounds, 2)
        options = {
            "rounds": max(2, min(13, len(design.rounds) - 1)),
            "boards_per_round": 1,
            "missing_pair": design.pairs[tables % len(design.pairs)],
            "switches": (2,),
            "skip_first": True,
            "ew_offset": 50 if design.ew_offset and choices.ew_offsets(design) else None,
            "pivot": 2 if design.pivot else None,
        }
        for choice in (whole, replace(whole, **options)):
            cut = choices.make_movement(design, choice)
            played = schedules.of_layout(lay_out(cut))
            schedules.require_legal(played)
            assert len(played) == choice.rounds
            assert max(schedules.boards_by_pair(played).values()) == cut.boards
            assert schedules.winners(played) == cut.winners, design.key
            assert schedules.rematches(played) == len(checks.rematches(cut))
            if choice is whole:
                assert schedules.rematches(played) <= rematches_allowed(design), design.key
                assert len(schedules.boards_by_pair(played)) == len(cut.pairs)
                assert {len(each) for each in played} == {int(design.size)}
            if cut.copies == 1 and tables <= 20:
                shared = boards.sharing(cut)
                assert schedules.shared_tables(played) == [
                    {table for group in shared.get(round, ()) for table in group}
                    for round in range(1, cut.rounds + 1)
                ]


def test_each_kind_is_there_for_all_of_its_sizes():
    sizes = {family: set() for family in Family}
    for tables in range(2, 41):
        for design in library.templates_for(tables):
            sizes[design.family].add(tables)
    assert sizes == {
        Family.MITCHELL: {*range(3, 41, 2)},
        Family.SKIP: {*range(4, 41, 2)},
        Family.RELAY: {*range(4, 41, 2)},
        Family.HESITATION: {*range(4, 16)},
        Family.DOUBLE_HESITATION: {*range(5, 16)},
        Family.WEB: {8, *range(10, 41)},
        Family.BOWMAN: {*range(7, 17)},
        Family.APPENDIX: {*range(6, 27)},
        Family.DOUBLE_WEAVE: {*range(4, 21, 4)},
        Family.BLACKPOOL: {*range(4, 15, 2)},
        Family.FULL_HOWELL: {*range(2, 11)},
        Family.SHORT_HOWELL: {*range(4, 13)},
        Family.OTHER: set(),
    }


@pytest.mark.parametrize("tables", range(5, 40))
def test_both_rovers_sit_out_first_and_displace_nobody_twice(tables):
    base = f"{'mitchell' if tables % 2 else 'skip'}-{tables}"
    for side in ("ns", "ew"):
        cut = movement(f"{base}-{side}-rover", length=1)
        played = schedules.boards_by_pair(schedules.of_layout(lay_out(cut)))
        assert played[cut.design.rover] == cut.rounds - 1
        assert {*played.values()} <= {cut.rounds, cut.rounds - 1}
        assert cut.winners == 2


@pytest.mark.parametrize(
    ("tables", "route"),
    [(6, [2, 5, 3, 6, 4]), (8, [1, 6, 2, 7, 3, 8, 4]), (12, [3, 9, 4, 10, 5, 11, 6, 12, 7, 1, 8])],
)
def test_the_guides_rover_routes_are_used_and_turn_with_the_sharing(tables, route):
    for pivot in (tables, tables - 1):
        design = movement(f"relay-{tables}-ns-rover", pivot=pivot).design
        visited = [positions(each)[design.rover].table for each in design.rounds[1:]]
        assert visited == [(table + pivot - 1) % tables + 1 for table in route]


@pytest.mark.parametrize("key", ["4x7", "5x9", "6x11", "7x13", "8x12", "9x12", "10x12"])
def test_a_stationary_rover_keeps_its_seat(key):
    cut = movement(f"howell-{key}-familiar-rover")
    assert len({positions(each)[cut.design.rover] for each in cut.schedule[1:]}) == 1


@pytest.mark.parametrize("tables", range(2, 11))
def test_in_a_full_howell_everybody_meets_and_plays_every_board(tables):
    played = schedule(f"howell-{tables}x{2 * tables - 1}")
    lines = [each for round in played for each in round]
    assert len({frozenset(each[1:3]) for each in lines}) == tables * (2 * tables - 1)
    assert {*Counter(each[3] for each in lines).values()} == {tables}


@pytest.mark.parametrize(
    ("key", "options", "sharing", "relays"),
    [  # as the WBU's guide describes them
        ("relay-8", {}, (1, 8), [(4, 5, 1)]),
        ("relay-8", {"pivot": 7}, (7, 8), [(3, 4, 1)]),
        ("relay-8", {"missing_pair": 8}, None, [(4, 5, 1)]),
        ("hesitation-11", {}, None, [(5, 6, 1)]),
        ("hesitation-8", {"pivot": 7}, (7, 8), [(3, 4, 2)]),
        ("blackpool-8", {}, None, [(4, 5, 1), (8, 1, 1)]),
        ("double-weave-12", {}, None, []),
    ],
)
def test_sharing_and_relays_are_worked_out(key, options, sharing, relays):
    cut = movement(key, **options)
    assert list(boards.sharing(cut).values()) == ([[sharing]] * cut.rounds if sharing else [])
    assert [(each.feeds, each.fed_by, len(each.sets)) for each in boards.relays(cut)] == relays


def test_a_web_keeps_each_set_of_boards_in_its_own_half():
    web = movement("web-18x13")
    assert (boards.copy_at(web), boards.sharing(web)) == ((1,) * 9 + (2,) * 9, {})
    assert boards.sharing(movement("web-40x13", copies=3))
    assert not boards.sharing(movement("web-40x13", copies=4))
    assert movement("relay-8", copies=4).copies == 2
    assert movement("mitchell-9", copies=2).copies == 1


@pytest.mark.parametrize(("key", "rounds", "again"), [("skip-8", 8, 8), ("blackpool-6", 8, 12)])
def test_further_rounds_are_legal_but_repeat_opponents(key, rounds, again):
    played = schedule(key, rounds)
    schedules.require_legal(played)
    assert schedules.rematches(played) == again


def test_the_options_do_what_they_say():
    plain = schedule("mitchell-7")
    assert plain[1][0] == (1, 1, 17, (3, 4))
    assert schedule("mitchell-7", 6, skip_first=True) == plain[1:]
    assert schedule("mitchell-7", ew_offset=7)[0][2] == (3, 3, 10, (5, 6))
    assert schedule("mitchell-7", switches=(2,))[1][0] == (1, 17, 1, (3, 4))
    assert schedule("mitchell-7", missing_pair=1)[0] == plain[0][1:]
    assert movement("skip-8", 6, skip_first=True).skip_after == 3
    last = [schedule("hesitation-7", switches=each)[-1] for each in ((), (8,))]
    assert [a == b for a, b in zip(*last, strict=True)] == [False] * 6 + [True]


@pytest.mark.parametrize(
    ("rounds", "begun", "switched"),
    [
        (4, "---", (4,)),
        (4, "----", ()),
        (13, "---s", (4, 13)),
        (5, "---s", (4,)),
        (12, "", (11, 12)),
    ],
)
def test_an_eighth_of_the_rounds_are_switched_but_none_that_has_begun(rounds, begun, switched):
    design = library.find("mitchell-13-switch")
    assert choices.usual_switches(design, rounds, [each == "s" for each in begun]) == switched


@pytest.mark.parametrize(
    ("size", "asked", "cause"),
    [
        (7, {"key": "mitchell-9"}, 'no movement "mitchell-9" for 7'),
        (7, {"key": "mitchell-77"}, 'no movement "mitchell-77"'),
        (7, {"rounds": 8}, "from 2 to 7 rounds"),
        (7, {"skip_first": True}, "from 2 to 6 rounds"),
        (7, {"boards_per_round": 0}, "boards a round"),
        (6.5, {}, "say which pair is missing"),
        (6.5, {"missing_pair": 9}, "no pair 9"),
        (7, {"missing_pair": 7}, "no pair is missing"),
        (7, {"switches": (1,)}, "rounds 2 to 7, not 1"),
        (7, {"ew_offset": 6}, "from 7 to 50"),
        (7, {"key": "howell-7x13", "ew_offset": 20}, "does not number its pairs"),
        (7, {"pivot": 3}, "cannot share or swivel"),
        (7, {"copies": 5}, "from 1 to 4 sets"),
    ],
)
def test_a_movement_that_does_not_fit_is_refused(size, asked, cause):
    choice = replace(MovementOptions("mitchell-7", 7, 2), **asked)
    with pytest.raises((InvalidError, NotFoundError), match=cause):
        choices.for_room(size, library.find(choice.key), choice)


def test_the_checker_finds_what_is_wrong_and_no_such_schedule_is_laid_out():
    sound = movement("mitchell-3")
    first, second, third = sound.design.rounds
    rounds = (first, (Meeting(1, 13, 1), Meeting(2, 13, 2), second[2]), third)
    assert [(str(text), *place) for text, *place in checks.faults(rounds)[:3]] == [
        ("Pair 1 has already played set 1, in round 1.", 2, 1),
        ("Pair 2 has already played set 2, in round 1.", 2, 2),
        ("Pair 13 is at table 1 as well.", 2, 2),
    ]
    with pytest.raises(InvalidError, match="Round 2, table 1"):
        lay_out(replace(sound, design=replace(sound.design, rounds=rounds)))
