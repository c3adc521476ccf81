"""A player's own boards during play, and what the club's settings keep out of them."""

from tests.support.drivers.phones import fitting
from tests.support.drivers.room import change_settings, refusal


def evening(device):
    response = device.ask("evening")
    assert response.status_code == 200, response.text
    return response.json()


def own_boards(device):
    (card,) = evening(device)["cards"]
    return {each["board"]: each for each in card["boards"]}


def play_two_rounds(hall):
    """Returns the phone of North at table 1, who takes 11 tricks wherever others take 10."""
    phone = hall.phone(1)
    for round in (1, 2):
        phone.refresh()
        phone.move_on(round)
        for board in phone.boards(round):
            phone.confirm(round, board, fitting(board, 11))
        hall.from_paper(round)
    return phone


def test_a_phone_has_its_contracts_scores_and_percentages_so_far(hall):
    phone = play_two_rounds(hall)
    view, boards = evening(phone), own_boards(phone)

    assert (view["whole"], view["own"], view["rankings"], view["files"]) == (False, "1", [], [])
    assert [each["results"][0]["score"] for each in boards.values()] == [
        450,
        650,
        450,
        650,
        650,
        450,
    ]
    assert boards[1]["results"][0]["outcome"] == fitting(1, 11)
    assert {each["percent"] for each in boards.values()} == {100}
    assert view["cards"][0]["standing"] == {"score": "100.00%", "place": "1st"}
    assert [each["board"] for each in view["boards"] if each["deal"]] == [1, 2, 3, 4, 5, 6]
    detail = phone.ask("evening/board", pair=view["cards"][0]["pair"]["id"], board=1).json()
    assert detail["working"][0] == "Pair 1 scored +450."


def test_the_total_stays_while_the_next_round_has_no_result(hall):
    phone = play_two_rounds(hall)
    phone.move_on(3)
    assert evening(phone)["cards"][0]["standing"]["score"] == "100.00%"


def test_a_board_that_nobody_else_has_played_has_no_percentage_yet(hall):
    phone = hall.phone(1)
    phone.play(1)
    assert {each["percent"] for each in own_boards(phone).values()} == {None}


def test_a_club_can_keep_percentages_travellers_and_hands_off_the_card(hall):
    off = dict.fromkeys(("percentage", "place", "traveller", "hands"), False)
    change_settings(hall.console, phones=off)
    view = evening(play_two_rounds(hall))
    (card,) = view["cards"]

    assert len(card["boards"]) == 6
    assert {(e["figure"], e["percent"], e["above_average"]) for e in card["boards"]} == {
        (None,) * 3
    }
    assert card["standing"] is None
    assert [each["title"] for each in card["insights"]] == ["Declaring and defending"]
    assert {(len(each["lines"]), each["deal"]) for each in view["boards"]} == {(0, None)}


def test_boards_that_the_phone_did_not_earn_are_only_named(hall):
    hall.from_paper(1)
    phone = hall.phone(1)
    view = evening(phone)

    assert (view["cards"][0]["boards"], view["boards"]) == ([], [])
    assert view["cards"][0]["standing"] is None
    assert view["notices"][0].startswith("Not shown until the finish: boards 1–3.")
    assert phone.ask("evening/board", pair=hall.room.pair(1, "NS"), board=1).status_code == 403


def test_east_west_see_the_score_from_their_side(hall):
    phone = hall.phone(1, "EW")
    phone.play(1)
    result = own_boards(phone)[1]["results"][0]
    assert (result["side"], result["opponents"], result["score"]) == ("EW", ["1"], -420)


def test_nothing_else_can_be_explored_or_saved_before_the_finish(hall):
    phone, pair = play_two_rounds(hall), hall.room.pair(2, "NS")
    assert phone.ask("evening/board", pair=pair, board=4).status_code == 403
    assert "finished" in refusal(phone.ask("evening/file", pair=pair, kind="html"), 403)
    assert "finished" in refusal(phone.ask("evening/form", pair=pair), 403)
    assert "finished" in refusal(hall.tablet(2).ask("evening"), 403)
    assert "finished" in refusal(hall.device().ask("evening"), 403)
