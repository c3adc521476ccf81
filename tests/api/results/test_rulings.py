"""The director's rulings, fines and fouled boards."""

import pytest

from appliance.cli.simulation.http_clients import Browser
from tests.support.drivers.room import PASSED_OUT, average, change_settings, played, refusal


def parts(*weights):
    outcomes = (played(tricks=7 + n % 7) for n in range(len(weights)))
    return {
        "parts": [{"weight": w, "outcome": each} for w, each in zip(weights, outcomes, strict=True)]
    }


def ruling(ns, ew=None):
    return {"kind": "ruling", "ns": ns, "ew": ew}


def fine(room, pair, amount=-25, reason="slow play"):
    return room.console.send(
        f"{room.path}/pairs/{pair}/adjustments",
        {"amount": amount, "measure": "top", "reason": reason},
    )


def weights_at(room):
    return [each["weight"] for each in room.play(1, 1)["outcome"]["ns"]["parts"]]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (["25%", "40 %", "0.2", "9/60"], ["25%", "40%", "20%", "15%"]),
        (["20/60", "⅓", "1/3"], ["1/3"] * 3),
        (["12,5%", "87.5%"], ["12.5%", "87.5%"]),
        (["1/5"] * 5, ["20%"] * 5),
    ],
)
def test_weights_can_be_written_in_any_usual_way(room, given, kept):
    room.rule(1, 1, ruling(parts(*given))).raise_for_status()
    assert weights_at(room) == kept


def test_a_ruling_with_one_part_is_stored_as_the_result(room):
    room.rule(1, 1, ruling(parts("100%"), parts("60/60"))).raise_for_status()
    assert room.play(1, 1)["outcome"] == played(tricks=7)


BAD_RULINGS = {
    "add up to 90%, not 100%": ruling(parts("30%", "60%")),
    "For thirds, use sixtieths or fractions": ruling(parts("33%", "33%", "33%")),
    "East–West: The weights add up to 7/6": ruling(parts("1"), parts("2/3", "1/2")),
    "more than nothing": ruling(parts("0%", "100%")),
    '"half" is not a weight': ruling(parts("half", "1/2")),
    '"1/0" is not a weight': ruling(parts("1/0")),
    "from 1 to 10 parts": ruling(parts()),
    "cannot be 101%": ruling({"percent": 101}, {"percent": 40}),
    "not both": ruling({"percent": 60, **parts("1")}),
    "425 is not a bridge score": {"kind": "points", "ns": -425},
}


def test_a_bad_ruling_group_or_fine_is_refused_with_its_cause(room):
    room.play_round(1)
    state, send = room.state, room.console.send
    for cause, outcome in BAD_RULINGS.items():
        assert cause in refusal(room.rule(1, 1, outcome), 422)
    one, eleven = room.pair(1, "NS"), room.pair(1, "EW")
    for board, groups, status, cause in [
        (1, {one: 2, "nobody": 2}, 404, "not in this session"),
        (9, {one: 2}, 404, "no board 9"),
        (1, {one: 0}, 422, "numbered from 1"),
        (1, {one: 2, eleven: 3}, 422, "must be in the same group"),
    ]:
        assert cause in refusal(
            send(f"{room.path}/boards/{board}/groups", {"groups": groups}), status
        )
    assert "not in this session" in refusal(fine(room, "nobody"), 404)
    assert "more than 0" in refusal(fine(room, one, amount=0), 422)
    assert "For a quarter of a top, enter 25" in refusal(fine(room, one, amount=-0.25), 422)
    assert "Enter the reason" in refusal(fine(room, one, reason=" "), 422)
    assert room.state == state


@pytest.mark.parametrize(("outcome", "warned"), [(average(60, 60), True), (average(60, 40), False)])
def test_the_effect_is_shown_without_saving_and_is_what_saving_gives(room, outcome, warned):
    state = room.play_out().state
    effect = room.console.post(f"{room.path}/effect", {**room.play(1, 1), "outcome": outcome})
    assert (room.state, bool(effect["warning"])) == (state, warned)
    room.rule(1, 1, outcome).raise_for_status()
    percents = {row["number"]: row["percent"] for each in room.rankings for row in each["rows"]}
    assert [each["after"]["percent"] for each in effect["pairs"]] == [percents["1"], percents["11"]]


def test_a_fine_can_be_removed(room):
    before = room.play_out().rankings
    given = fine(room, room.pair(1, "NS")).json()["id"]
    assert room.rankings != before
    room.console.post(f"{room.path}/adjustments/{given}/remove")
    assert room.rankings == before


def test_a_table_that_has_yet_to_play_a_fouled_board_joins_its_group(room):
    room.play_round(1)
    later = {room.pair(table, "NS"): 2 for table in (2, 3)}
    room.console.post(f"{room.path}/boards/1/groups", {"groups": later})
    room.play_round(2, lambda table, board: PASSED_OUT)
    room.play_round(3, lambda table, board: played())
    assert [room.play(table, 1)["ns_figure"] for table in (3, 2)] == [0.5, 3.5]


def test_aggregate_is_refused_for_a_howell_either_way_round(room):
    def aggregate():
        view = room.view
        return room.console.send(
            f"{room.path}/scoring", {**view, "rules": {**view["rules"], "method": "aggregate"}}
        )

    room.choose("howell-3x5", 5).raise_for_status()
    assert "keep its direction" in refusal(aggregate(), 409)
    assert "keep its direction" in refusal(
        room.console.http.get(f"{room.path}/rankings?method=aggregate"), 409
    )
    room.choose("mitchell-3", 3).raise_for_status()
    aggregate().raise_for_status()
    assert "keep its direction" in refusal(room.choose("howell-3x5", 5), 409)


def test_a_phone_gets_no_working_for_a_board_that_it_cannot_see(room):
    def asks(phone, what, **more):
        query = {"session": room.id, "pair": room.pair(1, "NS"), **more}
        return phone.http.get(f"/table/{what}", params=query).status_code

    room.play_round(1)
    own, other, stranger = room.phones[1], room.phones[2], Browser(room.address)
    stranger.get("/table")
    assert [asks(each, "explanation", board=1) for each in (own, other, stranger)] == [
        200,
        403,
        403,
    ]
    assert asks(own, "scorecard") == 403
    change_settings(room.console, phones={"traveller": False})
    assert asks(own, "explanation", board=1) == 403
    room.play_round(2)
    assert asks(own, "scorecard") == 403
    room.play_round(3)
    assert asks(own, "scorecard") == 403
    room.finish()
    assert [asks(each, "scorecard") for each in (own, other, stranger)] == [200, 200, 403]


def test_scorecards_wait_for_the_finish_because_a_board_might_be_played_late(room):
    room.play_out().rule(1, 5, {"kind": "not_played"}).raise_for_status()
    assert [room.phones[table].refresh()["scorecards"] for table in (1, 2)] == [False, False]
    room.finish()
    assert room.phones[1].refresh()["scorecards"]


def test_the_check_warns_of_a_pair_that_left_early(room):
    room.play_out()
    for board in (3, 4, 5, 6):
        room.rule(1, board, {"kind": "not_played"}).raise_for_status()
    items = [item for each in room.console.get(f"{room.path}/check") for item in each["items"]]
    assert [each["text"] for each in items if each["pair"]] == ["Pair 1: 2 boards of 6"]
