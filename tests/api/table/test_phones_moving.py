"""A player's phone goes where its owner goes, in every kind of event."""

import pytest

from tests.support.drivers.phones import fitting
from tests.support.drivers.room import change_settings, refusal


def starts(hall):
    """An individual's spare player has no table, and goes to table 1."""
    view = hall.room.view
    tables = view["sections"][0]["table_numbers"]
    return {e["id"]: e["table"] if e["table"] in tables else 1 for e in view["pairs"]}


def a_phone_each(hall):
    """By entrant. Each joins at the table at which the console says that it starts."""
    return {id: hall.phone_of(hall.people[id][0], table) for id, table in starts(hall).items()}


def play_round(hall, phones, round):
    """Each phone must lead to the seat that the console has for its owner."""
    plays = [
        e for e in hall.console.get(f"{hall.room.path}/plays", round=round) if not e["entered"]
    ]
    members = {each["id"]: each["members"] for each in hall.room.view["groups"]}
    scorers = {}
    for entrant, phone in phones.items():
        stop = phone.now["rounds"][round - 1]
        seats = {
            (each["table"], side, each["board"])
            for each in plays
            for side in ("ns", "ew")
            if entrant in members.get(each[side], [each[side]])
        }
        side = "ns" if stop["own"] == stop["ns"] else "ew"
        due = (each["board"] for each in stop["boards"] if not each["done"])
        assert {(stop["table"], side, board) for board in due} == seats
        if seats:
            phone.move_on(round)
            assert (phone.now["round"], phone.seated["table"]) == (round, stop["table"])
            assert None not in phone.seated["pairs"][stop["ew"]]["names"]
            scorers[stop["table"]] = phone
    for phone in scorers.values():
        phone.play(round)


def require_each_kept_its_own_boards(hall, phones):
    plays = [e for e in hall.console.get(f"{hall.room.path}/plays") if e["score"] is not None]
    members = {each["id"]: each["members"] for each in hall.room.view["groups"]}
    for entrant, phone in phones.items():
        own = {
            each["board"]
            for each in plays
            if any(entrant in members.get(each[side], [each[side]]) for side in ("ns", "ew"))
        }
        assert own
        assert {board for board, each in phone.after.items() if each["diagram"]} == own
    assert hall.referrals == []


@pytest.mark.parametrize(
    ("tables", "key", "rounds", "options"),
    [(3.5, "howell-4x7-familiar", 7, {"missing_pair": 8}), (3, "mitchell-3", 3, {"switches": [3]})],
)
def test_one_phone_a_pair_scores_the_night(open_hall, tables, key, rounds, options):
    hall = open_hall(tables, key, rounds, **options).with_deals()
    phones = a_phone_each(hall)
    hall.accept(*phones.values())
    assert hall.devices["without"] == []
    for round in range(1, rounds + 1):
        play_round(hall, phones, round)
    require_each_kept_its_own_boards(hall, phones)
    for phone in phones.values():
        view = phone.refresh()
        assert view["complete"]
        assert view["ranking"]
        stops = view["seated"]["rounds"]
        assert [e["round"] for e in stops if e["switched"]] == options.get("switches", [])
        assert sum(not each["boards"] for each in stops) == (tables == 3.5)


def test_a_phone_that_stayed_in_a_pocket_has_kept_up_but_earned_nothing(hall):
    phone = hall.phone(1, "EW")
    phone.play(1)
    hall.from_paper(1)
    hall.from_paper(2)
    assert (phone.now["round"], phone.seated["table"]) == (2, 2)
    assert all(each["done"] for each in phone.sitting(2)["boards"])
    phone.play(3)
    assert (phone.now["round"], phone.seated["table"]) == (3, 3)
    assert phone.shown == {*phone.boards(1), *phone.boards(3)}


def test_a_round_left_on_paper_does_not_hold_a_phone_back(hall):
    phone = hall.phone(1, "EW")
    hall.from_paper(1)
    hall.from_paper(2, tables=[1, 3])
    assert phone.now["round"] == 3
    latecomer = hall.phone(1, "EW", slot=1, at=3)
    assert (latecomer.seated["round"], latecomer.sitting(3)["arrived"]) == (3, True)


def test_a_slow_table_keeps_its_phone_in_its_round(hall):
    phone = hall.phone(1, "EW")
    hall.from_paper(1, tables=[2, 3])
    assert phone.now["round"] == 1


def test_a_phone_at_the_wrong_table_is_told_where_its_owner_is_due(hall):
    phone, person = hall.device(), hall.people[hall.room.pair(1, "EW")][0]
    hall.from_paper(1)
    hall.tablet(2).key(2, 7).raise_for_status()
    due_at = phone.ask("join", table=1, person=person).json()["due_at"]
    assert due_at == {"table": 2, "side": "EW", "has_played": True}
    phone.join(1, person, hall.card(1))
    assert (phone.seated["table"], phone.sitting(2)["arrived"]) == (2, False)
    phone.tell("round", table=1, round=3).raise_for_status()
    assert phone.now["round"] == 2


def test_a_queue_that_is_delivered_two_rounds_late_is_scored_and_earned(hall):
    phone = hall.phone(1, "EW")
    hall.from_paper(1, tables=[2, 3])
    hall.from_paper(2, tables=[1, 3])
    for round in (1, 2):
        phone.move_on(round)
        for board in phone.boards(round):
            phone.confirm(round, board, fitting(board))
    phone.move_on(3)
    assert (phone.now["round"], phone.seated["table"]) == (3, 3)
    assert phone.shown == {*phone.boards(1), *phone.boards(2)}


def test_a_late_pair_joins_with_its_phone_and_every_phone_has_the_new_movement(open_hall):
    hall = open_hall(5, "mitchell-5", 5).with_deals()
    phones = a_phone_each(hall)
    play_round(hall, phones, 1)
    late = hall.room.mend("late", round=2)["late_pair"]
    hall.with_deals()
    first = next(e for e in hall.console.get(f"{hall.room.path}/plays") if late in e.values())
    hall.people[late] = one, partner = hall.member(), hall.member()
    phones[late] = hall.device()
    seat = "N" if first["ns"] == late else "E"
    phones[late].join(first["table"], one, hall.card(first["table"]), seat=seat, partner=partner)
    assert (phones[late].seated["round"], phones[late].sitting(2)["own"]) == (2, late)

    hall.accept(*phones.values())
    for round in range(2, hall.room.movement["rounds"] + 1):
        play_round(hall, phones, round)
    require_each_kept_its_own_boards(hall, phones)


def test_starting_again_takes_every_phone_to_round_1_with_nothing_earned(open_hall):
    hall = open_hall(3, "howell-3x5-familiar", 5, 5)
    phones = a_phone_each(hall)
    hall.accept(*phones.values())
    play_round(hall, phones, 1)
    hall.room.mend("late", "Start again")
    hall.name_everybody()
    assert {each.now["round"] for each in phones.values()} == {1}
    hall.from_paper(1)
    for phone in phones.values():
        assert set(phone.after) <= set(phone.boards(1))
    play_round(hall, phones, 2)


def test_phones_follow_a_changed_movement_and_a_draw_for_seats(open_hall):
    hall = open_hall(3, "mitchell-3", 3)
    phones = a_phone_each(hall)
    hall.accept(*phones.values())
    hall.room.choose("howell-3x5-familiar", 5).raise_for_status()
    hall.with_deals().do("draw")
    seats = hall.console.get(f"{hall.room.path}/roster")["seats"]
    was = {people[0]: pair for pair, people in hall.people.items()}
    phones = {pair: phones[was[people[0]]] for pair, people in seats.items()}
    for round in (1, 2):
        play_round(hall, phones, round)
    require_each_kept_its_own_boards(hall, phones)


def test_a_phone_follows_a_swapped_name_and_loses_what_the_other_pair_played(hall):
    phone, (one, two) = hall.phone(1), (hall.room.pair(table, "NS") for table in (1, 2))
    phone.key(1, 1).raise_for_status()
    hall.from_paper(1, tables=[2])
    unsent = phone.entry(1, 2, fitting(2))
    hall.do("players", pair=one, slot=0)
    assert phone.now is None
    assert hall.devices["phones"][0]["pair"] is None
    hall.do("players", pair=two, slot=0, person=hall.people[one][0])

    assert (phone.now["table"], phone.shown) == (2, set())
    assert "not named at that table" in refusal(phone.send("/table/results", unsent), 409)
    phone.play(2)
    assert phone.shown == set(phone.boards(2))


@pytest.mark.parametrize(
    ("contest", "size", "key"), [("teams", 3, "whist-3x2"), ("individual", 9, "individual-9x9")]
)
def test_phones_that_joined_before_the_movement_follow_it(open_hall, contest, size, key):
    hall = open_hall(size, contest=contest)
    phones = a_phone_each(hall)
    assert {id: each.seated["table"] for id, each in phones.items()} == starts(hall)
    assert sum(each.sitting(1)["own"] is None for each in phones.values()) == (size == 9)
    hall.room.use(key)
    hall.with_deals().accept(*phones.values())
    for round in (1, 2):
        play_round(hall, phones, round)
    require_each_kept_its_own_boards(hall, phones)


@pytest.mark.parametrize(("contest", "size"), [("swiss_pairs", 7), ("swiss_teams", 4)])
def test_phones_follow_each_swiss_draw(open_hall, contest, size):
    hall = open_hall(size, contest=contest)
    hall.do("contest/swiss", rounds=3, boards_per_round=2)
    phones = a_phone_each(hall.with_deals())
    for round in (1, 2, 3):
        if round == 2 and contest == "swiss_pairs":
            for _ in range(2):
                hall.do("contest/newcomer")
            hall.name_everybody()
            phones |= {e: hall.phone_of(hall.people[e][0], 1) for e in hall.people.keys() - phones}
            assert hall.tablet(5).seated["table"] == 5
        hall.accept(*phones.values())
        hall.room.draw()
        play_round(hall, phones, round)
        assert {each.now["rounds_in_all"] for each in phones.values()} == {3}
    require_each_kept_its_own_boards(hall, phones)


def test_a_teams_pair_gives_its_names_at_home_and_is_sent_to_its_first_table(open_hall):
    hall = open_hall(3, contest="teams", named=False)
    hall.room.use("whist-3x2")
    phone = hall.device()
    phone.join(1, hall.member(), hall.card(1), seat="E", partner=hall.member())
    assert phone.seated["table"] != 1
    assert (phone.seated["trust"], phone.sitting(1)["arrived"]) == ("seated", False)
    phone.tell("team", team=hall.room.ids[1], name="Red Kites").raise_for_status()
    refusal(phone.tell("team", team=hall.room.ids[2], name="Red Kites"), 403)
    phone.play(1)
    assert set(phone.after) == set(phone.boards(1))


def test_a_substitute_takes_over_the_seat_and_each_phone_keeps_only_its_own_boards(open_hall):
    hall = open_hall(2, contest="teams")
    hall.room.use("head-2")
    change_settings(hall.console, phones={"hold": "never"})
    starter, substitute = hall.with_deals().phone(1), hall.member()
    hall.do("line-ups", pair=hall.room.pair(1, "NS"), slot=0, round=3, person=substitute)
    for round in (1, 2):
        starter.play(round)
        hall.from_paper(round)
    phone = hall.phone_of(substitute, 1)
    assert phone.seated["round"] == 3
    phone.play(3)
    hall.from_paper(3)

    assert [bool(each["boards"]) for each in starter.now["rounds"]] == [True, True, False, False]
    assert set(starter.after) == {*starter.boards(1), *starter.boards(2)}
    assert set(phone.after) == set(phone.boards(3))
    for each in (starter, phone):
        card = each.ask("scorecard", pair=hall.room.ids[1]).json()
        lines = [line for match in card["matches"] for line in match["boards"]]
        assert {line["board"] for line in lines if line["tables"]} <= set(each.after)
