"""What the director and the phones are told."""

import pytest

from appliance.model.schedule.round_moves import ReturnToPlay, moves_after
from appliance.movements import description, room_layout
from appliance.movements.section_layout import lay_out
from tests.support.builders.movements import movement


def moves(key, round, table, **options):
    plan = lay_out(movement(key, **options)).plan
    return moves_after(plan, plan.at(round, table))


def test_a_mitchell_sends_pairs_up_and_boards_down():
    said = moves("mitchell-7", 1, 3)
    assert [(each.table, each.side) for each in said.pairs] == [(3, "NS"), (4, "EW")]
    assert (said.boards_to, said.to_fetch) == ([2], ())


def test_the_skip_is_announced_once():
    steps = [moves("skip-8", round, 1).pairs[1] for round in range(1, 7)]
    assert [(each.table, each.skips) for each in steps] == [(2, False)] * 3 + [(3, True)] + [
        (2, False)
    ] * 2


def test_boards_go_onto_the_relay_and_come_off_it():
    assert moves("relay-8", 1, 5).boards_to == []
    assert moves("relay-8", 1, 4).to_fetch == (9, 10)
    assert moves("web-18x13", 1, 11).boards_to == [10]


def test_in_a_web_each_half_sends_its_boards_to_its_own_relay():
    assert [moves("web-14x8", 1, table).relay_feeds for table in (1, 8)] == [7, 14]


def test_boards_are_fetched_from_a_half_table():
    said = moves("mitchell-5", 1, 4, missing_pair=5)
    assert (said.to_fetch, said.fetch_from) == ((9, 10), 5)
    assert moves("relay-4", 1, 3, missing_pair=4).to_fetch == ()


def test_the_swivel_is_announced():
    ns, ew = moves("hesitation-7", 1, 7).pairs
    assert [(each.table, each.side, each.swivels) for each in (ns, ew)] == [
        (1, "EW", False),
        (7, "NS", True),
    ]


def test_a_pair_that_sits_out_is_told_where_to_come_back():
    displaced = moves("relay-8-ns-rover", 2, 6).pairs[0]
    assert (displaced.sits_out, displaced.returns) == (True, ReturnToPlay(4, 6, "NS"))


def test_the_sit_out_table_passes_on_its_boards_if_it_has_them():
    said = moves("mitchell-5", 1, 5, missing_pair=5)
    assert (said.boards, said.boards_to) == ((9, 10), [4])
    assert moves("relay-4", 1, 4, missing_pair=4).boards == ()


@pytest.mark.parametrize(
    ("key", "note"),
    [
        ("relay-4", "Start with boards 5–6 on a relay between tables 2 and 3."),
        ("relay-4", "Tables 1 and 4 share boards."),
        ("howell-5x9-familiar", "Start with boards 11–18 on a relay between tables 5 and 1."),
        ("howell-5x9-familiar", "Pair 10 stays at one table."),
        ("howell-3x5-familiar", "Tables 1, 2 and 3 share boards in round 5."),
        ("skip-10", "East–West skip a table after round 5."),
        ("hesitation-11", "Rounds 11 and 12 are arrow-switched, except at table 11."),
        ("web-18x13", "Set B stays on tables 10–18."),
        ("appendix-15x13", "These tables share boards: 1 and 14; 2 and 15."),
    ],
)
def test_the_director_is_told(key, note):
    told = description.setting_out(movement(key)) + description.announcements(movement(key))
    assert note in map(str, told)


def test_the_picture_has_the_relay_in_its_place_and_no_boards_at_the_phantom():
    places = room_layout.places(movement("relay-4", missing_pair=4))
    assert [(each.table, each.boards) for each in places] == [
        (1, (1, 2)),
        (2, (3, 4)),
        (None, (5, 6)),
        (3, (7, 8)),
        (4, ()),
    ]
    assert (places[0].ns.stays, places[0].ew.stays, places[4].ns) == (True, False, None)
