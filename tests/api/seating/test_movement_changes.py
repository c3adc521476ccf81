"""Changing the movement during play, as when a pair leaves or a round is dropped."""

from contextlib import closing
from functools import partial
from random import Random

import pytest

from appliance.club.core.club import Club
from appliance.movements import library
from tests.support.drivers.movement_changes import Evening
from tests.support.drivers.room import add_member, refusal
from tests.support.effort import times
from tests.support.oracles import schedules


@pytest.fixture
def evening(club, address, console):
    return partial(Evening, club, address, console)


def history_of_results(club):
    with club.database.reading() as db:
        query = "SELECT count(*) FROM revision WHERE kind = 'result' AND content IS NOT NULL"
        return db.exec_driver_sql(query).scalar()


def test_leaving_before_half_way_cancels_the_scores_but_the_history_keeps_them(evening, club):
    night = evening(5, "mitchell-5", 5, 2)
    night.name(2, "EW", 0, person=add_member(night.console, "Ifor Tremlett"))
    night.score([1, 2])
    before = night.state
    offer = night.mend("gone", pair=night.number(12))
    assert offer["cancelled"] == [
        "Round 1, table 2: pairs 2 and 12 on boards 3–4.",
        "Round 2, table 3: pairs 3 and 12 on boards 7–8.",
    ]
    assert (len(night.section.results), history_of_results(club)) == (16, 20)
    night.undo(offer).raise_for_status()
    assert (night.view["pairs"], night.rankings) == (before[0]["pairs"], before[2]["main"])

    night.mend("gone", pair=night.number(12))
    boards = schedules.boards_by_pair(night.play_to_the_end())
    assert boards == dict.fromkeys(range(1, 6), 8) | dict.fromkeys((11, 13, 14, 15), 10)


def test_leaving_at_half_way_keeps_the_scores_and_gives_opponents_average_plus(evening, club):
    night = evening(5, "mitchell-5", 4, 2).claim_all()
    night.score([1, 2])
    offer = night.mend("gone", pair=night.number(12))
    assert (offer["cancelled"], offer["awarded"]) == (
        [],
        [
            "Round 3, boards 1–2: average plus to pair 4 and average minus to pair 12.",
            "Round 4, boards 5–6: average plus to pair 5 and average minus to pair 12.",
        ],
    )
    night.phones[4].refresh()
    rounds = night.phones[4].seated["rounds"]
    assert (rounds[1]["moves"]["pairs"][0]["sits_out"], rounds[2]["awarded"]) == (True, True)
    assert "already left" in refusal(night.attempt(offer, "gone", pair=night.number(12)), 409)

    assert len(night.mend("rounds", rounds=5)["awarded"]) == 1
    assert len(night.mend("rounds", rounds=3)["cancelled"]) == 2
    assert schedules.boards_by_pair(night.play_to_the_end())[12] == 4
    with closing(Club(club.folder)) as reopened:
        assert reopened.session_state(night.id).session == club.session_state(night.id).session


def test_a_pair_that_never_came_is_a_sit_out_and_another_can_take_its_place(evening):
    night = evening(4, "howell-4x7", 7, 2)
    absent = night.number(8)
    night.score([1], lambda each: each.boards * (absent not in each.entrants))
    offer = night.mend("gone", pair=absent)
    assert (offer["title"], offer["awarded"], night.view["tables"]) == (
        "Pair 8 never came",
        [],
        3.5,
    )
    night.score([2])
    night.mend("late")
    assert schedules.boards_by_pair(night.play_to_the_end())[8] == 10


def test_nobody_replays_the_boards_that_a_withdrawn_pair_played(evening):
    night = evening(5, "mitchell-5", 5, 2)
    night.score([1], lambda each: each.boards[:1])
    night.mend("gone", pair=night.number(12))
    assert "begins in round 2" in night.mend("late", round=1, award=40)["steps"][0]
    assert schedules.boards_by_pair(night.play_to_the_end())[2] == 8


def test_rounds_are_dropped_and_added_and_the_switch_moves_with_them(evening):
    night = evening(7, "mitchell-7-switch", 7, 2)
    night.score([1, 2, 3])
    assert night.mend("rounds", rounds=5)["switches"] == [5]
    assert night.mend("rounds", rounds=6)["steps"] == [
        "Announce: We play 6 rounds of 2 boards.",
        "Announce: Round 6 is arrow-switched.",
    ]
    (short,) = night.offers("rounds", rounds=3)
    assert "ranked apart" in short["cautions"][0]
    assert night.offers("rounds", rounds=6) == []
    assert "from 3 to 7 rounds" in refusal(night.attempt(short, "rounds", rounds=2), 422)
    assert "Round 3 has results" in refusal(night.attempt(short, "rounds", switches=[3]), 409)
    (moved,) = night.offers("rounds", switches="4")
    night.attempt(moved, "rounds", switches=[4]).raise_for_status()
    played = night.play_to_the_end()
    assert [each[0][1] == 1 for each in played] == [True, True, True, False, True, True]


def test_aggregate_is_offered_nothing_that_changes_direction(evening):
    night = evening(5, "mitchell-5", 5, 4, rules={"method": "aggregate"})
    night.first_board_only()
    assert not [each for each in night.offers("late") if "one winner" in each["summary"]]
    response = night.attempt({"id": ""}, "rounds", switches=[5])
    assert "keep its direction" in refusal(response, 409)


def test_another_movement_is_offered_while_it_fits_the_results(evening):
    night = evening(8, "relay-8", 8, 3)
    night.score([1], lambda each: each.boards * (each.table <= 4))
    assert "skip-8" in [each["key"] for each in night.offers("wrong_movement")]
    before = night.section.results
    night.mend("wrong_movement", "Skip Mitchell")
    assert night.section.results == before
    night.score([1, 2])
    keys = {each["key"] for each in night.offers("wrong_movement")}
    assert ("skip-8-switch" in keys, "relay-8" in keys) == (True, False)
    assert schedules.rematches(night.play_to_the_end()) == 0


def test_the_draw_keeps_the_named_pairs_stationary_and_can_be_undone(evening):
    night = evening(7, "howell-7x11", 11, 2)
    draw = partial(night.console.send, f"{night.path}/draw")
    assert "names first" in refusal(draw({}), 409)
    for table in range(1, 8):
        night.name(table, "EW", 0, person=add_member(night.console, f"Player No{table}"))

    def seats():
        return {each["names"][0]: each for each in night.view["pairs"] if each["names"][0]}

    before, seen = seats(), set()
    for _ in range(6):
        staying = [seats()[f"Player No{n}"]["id"] for n in (1, 2)]
        done = draw({"seated": staying}).json()
        after = seats()
        assert after.keys() == before.keys()
        assert all(int(after[f"Player No{n}"]["number"]) > 11 for n in (1, 2))
        seen.add(tuple(after[name]["id"] for name in before))
        night.console.post(f"{night.path}/undo", done)
        assert seats() == before
    assert len(seen) > 1
    assert "only 3 pairs" in refusal(draw({"seated": [e["id"] for e in before.values()]}), 409)
    night.score([1])
    assert "Play has begun" in refusal(draw({}), 409)


def test_awards_for_later_rounds_make_no_table_late(evening):
    night = evening(2, "howell-2x3", 3, 2)
    night.score([1, 2])
    night.mend("gone", pair=night.number(1))
    assert "late" not in {cell["pace"] for cell in night.view["cells"]}


@pytest.mark.parametrize("seed", range(times(4, thorough=12)))
def test_any_run_of_changes_leaves_a_legal_evening_that_exports(evening, seed):
    random = Random(seed)
    size = random.randrange(5, 15) / 2
    design = random.choice(library.templates_for(size))
    skip = random.random() < 0.2 and len(design.rounds) > 3
    night = evening(
        size,
        design.key,
        min(7, len(design.rounds) - skip),
        random.choice([2, 3]),
        missing_pair=random.choice(design.pairs) if design.size > size else None,
        skip_first=skip,
        copies=random.choice([1, 1, 2]),
    )
    reached = 0
    for _ in range(7):
        if random.random() < 0.4:
            reached += 1
            night.score(range(reached))
            night.score([reached], lambda each: random.sample(each.boards, random.randrange(3)))
        pair = random.choice(night.view["pairs"])["id"]
        trouble, request = random.choice(
            [
                ("late", {}),
                ("late", {"award": 40}),
                ("late", {"pair": pair, "award": 50}),
                ("gone", {"pair": pair}),
                ("rounds", {"rounds": random.randrange(3, 9)}),
                ("wrong_movement", {}),
            ]
        )
        before = night.section
        found = night.console.http.get(
            f"{night.path}/mends", params={"trouble": trouble, **request}
        )
        assert found.status_code in (200, 409, 422), found.text
        if found.status_code != 200 or not found.json():
            continue
        offer = night.mend(trouble, random.choice(found.json())["title"], **request)
        assert offer["cancelled"] or before.results.items() <= night.section.results.items()
        assert night.console.get(f"{night.path}/plan")["places"]
        if random.random() < 0.3:
            night.undo(offer).raise_for_status()
            assert (night.section.layout, night.section.results) == (before.layout, before.results)
    night.score(range(99))
    schedules.require_legal(schedules.of_layout(night.section.layout))
    assert night.section.results.keys() == night.section.layout.plan.plays.keys()
    for path in ("export.zip", "papers/plan.pdf", "papers/table_cards_a4.pdf"):
        night.console.http.get(f"{night.path}/{path}").raise_for_status()


def test_another_movement_comes_with_the_boards_to_move_and_the_new_numbers(evening):
    night = evening(7, "mitchell-7", 7, 3)
    night.score([1])
    offers = {each["key"]: each for each in night.offers("wrong_movement")}
    howell = offers["howell-7x13-familiar"]
    assert howell["steps"][0].startswith("Fetch boards 22–")
    assert howell["steps"][1].startswith("The relay between tables 7 and 1 must hold boards 22–24")
    assert "new pair numbers: 1 becomes 8, 3 becomes 9" in howell["steps"][2]
    assert (howell["picture_round"], len(howell["places"])) == (1, 8)


def test_a_pair_that_left_can_come_back(evening):
    night = evening(7, "mitchell-7", 7, 2)
    pair = night.number(12)
    night.score([1, 2, 3, 4])
    night.mend("gone", pair=pair)
    night.score([5])
    assert night.console.get(f"{night.path}/mending")["awaited"] == [pair]
    offer = night.mend("late", "Pair 12 comes back", pair=pair)
    assert (len(offer["cancelled"]), offer["takes_award"]) == (2, False)
    assert schedules.boards_by_pair(night.play_to_the_end())[12] == 12
