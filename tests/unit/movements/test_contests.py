"""Teams and individual movements, and the draw of a Swiss."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.errors import InvalidError
from appliance.model.access.team_secrecy import stanza_ends
from appliance.model.event_kinds.contest import Contest
from appliance.model.schedule.contest_movement import ContestMovementInPlay, Seating
from appliance.model.schedule.move_announcement import announcement_after
from appliance.movements.contests import advice, checks, individuals, swiss_pairing, teams
from appliance.movements.contests.advice import ContestRequirements
from appliance.movements.contests.contest_layout import lay_out


def rota(size, key):
    return next(each for each in teams.for_teams(size) if each.key == key)


def whole(rota, length=2):
    return ContestMovementInPlay(rota, length, tuple(range(len(rota.rounds))))


def route(rota, team):
    """The tables that a team's East-West visit."""
    return [
        next(table for table, each in enumerate(tables, 1) if each.who[1] == team)
        for tables in rota.rounds
    ]


@pytest.mark.parametrize("size", range(2, 21))
def test_both_tables_of_every_match_play_the_same_boards_in_opposite_directions(size):
    rotas = list(teams.for_teams(size))
    assert rotas
    for each in rotas:
        assert checks.faults(each.rounds) == [], each.key
        halves = Counter((*who, board_set) for tables in each.rounds for who, board_set in tables)
        assert set(halves.values()) == {1}
        assert all((ew, ns, board_set) in halves for ns, ew, board_set in halves), each.key
        for tables in each.rounds:
            for side in (0, 1):
                assert sorted(t.who[side] for t in tables) == list(range(1, size + 1)), each.key
        if size > 2:
            assert len({(ns, ew) for ns, ew, _ in halves}) == len(halves), each.key


def test_the_checker_finds_a_match_whose_tables_differ():
    rounds = [list(each) for each in rota(5, "whist-5x4").rounds]
    rounds[3][0] = Seating(rounds[3][0].who, 9)
    assert [str(each.text) for each in checks.faults(rounds)] == [
        "Teams 3 and 1 play set 2 here, but never the other way round.",
        "Teams 1 and 3 play set 9 here, but never the other way round.",
    ]


@pytest.mark.parametrize(
    ("size", "starts", "visits"),
    [
        (6, [6, 3, 5, 2, 4, 1], [1, 3, 5, 2, 4]),
        (8, [8, 4, 7, 3, 6, 2, 5, 1], [1, 6, 4, 2, 7, 5, 3]),
        (12, [12, 6, 11, 5, 10, 4, 9, 3, 8, 2, 7, 1], [1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8]),
        (
            14,
            [14, 7, 13, 6, 12, 5, 11, 4, 10, 3, 9, 2, 8, 1],
            [1, 10, 6, 2, 11, 7, 3, 12, 8, 4, 13, 9, 5],
        ),
    ],
)
def test_thurner_is_as_the_wbu_tabulates_it(size, starts, visits):
    thurner = rota(size, f"thurner-{size}")
    assert [each.who[1] for each in thurner.rounds[0]] == starts
    assert [each.board_set for each in thurner.rounds[0]] == [*range(1, size), 1]
    assert route(thurner, size) == visits


def test_the_wbus_american_whists():
    full = rota(7, "whist-7x6")
    assert route(full, 3)[:3] == [5, 7, 2]
    assert [[t.board_set for t in tables].index(3) + 1 for tables in full.rounds[:3]] == [4, 5, 6]
    assert route(rota(7, "whist-7x6-down"), 3)[:3] == [1, 6, 4]
    assert route(rota(11, "whist-11x8"), 1)[0] == 5  # eight rounds of eleven begin four tables up

    shortened = rota(15, "whist-15x10")
    assert shortened.how[0] == "From the home table, East–West move up 6 tables, or down 9."
    assert "East–West move up 6 tables, or down 9." in map(
        str, announcement_after(lay_out(whole(shortened)), 0).sentences
    )


def test_the_wbus_whist_in_two_stanzas():
    """Team 9 of 16: down five for a stanza of six, then from home down four for one of four."""
    whist = rota(16, "whist-16x10")
    assert route(whist, 9) == [4, 6, 8, 10, 12, 14, 5, 7, 11, 13]
    assert stanza_ends(lay_out(whole(whist))) == [6, 10]
    assert stanza_ends(lay_out(whole(rota(14, "whist-14x12")))) == [6, 12]


def test_the_wbus_stagger():
    stagger = rota(10, "stagger-10")
    assert route(stagger, 1) == [2, 4, 6, 8, 10, 3, 5, 7, 9]
    assert [each.board_set for each in stagger.rounds[0]] == [1, 2, 3, 4, 5] * 2
    assert [each.board_set for each in stagger.rounds[5]] == [6, 7, 8, 9, 10] * 2


@pytest.mark.parametrize(
    ("size", "venue", "key", "length"),
    [
        (2, ContestRequirements(24), "head-2", 6),
        (5, ContestRequirements(24), "whist-5x4", 6),
        (9, ContestRequirements(24, down=True), "whist-9x8-down", 3),
        (11, ContestRequirements(24), "whist-11x8", 3),
        (6, ContestRequirements(25), "thurner-6", 5),
        (10, ContestRequirements(27, rows=True), "stagger-10", 3),
        (8, ContestRequirements(28, rows=True, sharing=False), "whist-8x6", 5),
        (14, ContestRequirements(26), "thurner-14", 2),
    ],
)
def test_advice_goes_by_the_room_and_by_sharing(size, venue, key, length):
    best = advice.advise(Contest.TEAMS.kind, size, venue)[0]
    assert (best.rota.key, best.boards_per_round) == (key, length)


def test_a_movement_that_does_not_exist_is_refused_with_the_nearest():
    with pytest.raises(
        InvalidError, match=r"no Thurner for 10 teams.*3 divides.*nearest that works"
    ):
        advice.chosen(Contest.TEAMS.kind, 10, "thurner-10", 3, ContestRequirements(24))
    with pytest.raises(InvalidError, match=r"no Rainbow for 24.*nearest that works is Balanced"):
        advice.chosen(Contest.INDIVIDUAL.kind, 24, "rainbow-24", 3, ContestRequirements(24))


def test_a_whist_stops_cleanly_by_leaving_out_its_middle():
    rounds = rota(9, "whist-9x8").rounds
    assert checks.stopping_points(rounds, (0, 1)) == [
        (0, 1, 6, 7),
        (0, 1, 2, 5, 6, 7),
        tuple(range(8)),
    ]
    assert len(checks.half_played(rounds[:6])) == 18


@pytest.mark.parametrize("players", range(8, 29))
def test_an_individual_never_repeats_a_partner_or_a_board(players):
    rotas = list(individuals.for_players(players))
    assert rotas
    for each in rotas:
        assert checks.faults(each.rounds) == []
        seatings = [table.who for tables in each.rounds for table in tables]
        partners = Counter(frozenset(who[at : at + 2]) for who in seatings for at in (0, 2))
        assert set(partners.values()) == {1}, each.key
        played = Counter(player for who in seatings for player in who)
        assert len(played) == players
        assert max(played.values()) - min(played.values()) <= 2, each.key
        if players <= 13 and players % 4 < 2:
            assert len(partners) == players * (players - 1) // 2
    assert (
        20
        <= advice.boards_each(
            advice.advise(Contest.INDIVIDUAL.kind, players, ContestRequirements(24))[0]
        )
        <= 28
    )


def test_rainbow_moves_each_seat_as_its_name_is_known_for():
    rainbow = next(individuals.for_players(20))
    first = rainbow.rounds[0][0]
    tables = [
        [t.who[seat] for t in rainbow.rounds[1]].index(first.who[seat]) + 1 for seat in range(4)
    ]
    assert tables == [1, 2, 3, 4]  # North stays, South up one, East up two, West down two
    assert rainbow.rounds[1][4].board_set == first.board_set


def fewest_rematches(players, met, had_bye):
    """By trying every draw."""
    if len(players) < 2:
        return sum(each in had_bye for each in players)
    first, *rest = players
    ways = [
        (frozenset((first, other)) in met)
        + fewest_rematches([each for each in rest if each != other], met, had_bye)
        for other in rest
    ]
    if len(players) % 2:
        ways.append((first in had_bye) + fewest_rematches(rest, met, had_bye))
    return min(ways)


@st.composite
def fields(draw):
    players = draw(st.permutations(range(draw(st.integers(2, 9)))))
    couples = [frozenset(each) for each in combinations(players, 2)]
    met = {each for each in couples if draw(st.booleans())}
    return players, met, draw(st.sets(st.sampled_from(players)))


@given(fields())
def test_there_is_no_swiss_rematch_while_one_can_be_avoided(field):
    players, met, had_bye = field
    drawn = swiss_pairing.draw(players, met, had_bye)
    assert sorted(who for each in drawn for who in each) == sorted(players)
    repeats = sum(frozenset(each) in met if each[1:] else each[0] in had_bye for each in drawn)
    assert repeats == fewest_rematches(players, met, had_bye)


@given(fields().filter(lambda field: len(field[0]) % 2))
def test_nor_with_a_triangle(field):
    players, met, had_bye = field

    def within(group):
        return sum(frozenset(two) in met for two in combinations(group, 2))

    drawn = swiss_pairing.draw(players, met, had_bye, triangle=True)
    assert sorted(who for each in drawn for who in each) == sorted(players)
    assert sum(map(within, drawn)) == min(
        within(three) + fewest_rematches([p for p in players if p not in three], met, ())
        for three in combinations(players, 3)
    )


def test_neighbours_meet_unless_they_have_and_the_last_has_the_bye():
    assert swiss_pairing.draw("abcde", []) == [("a", "b"), ("c", "d"), ("e",)]
    assert swiss_pairing.draw("abcde", [], "e") == [("a", "b"), ("c", "e"), ("d",)]
    assert swiss_pairing.draw("abcd", [frozenset("ab")]) == [("a", "c"), ("b", "d")]
    # Going down from the top would pair a with b, and leave c and d to meet again.
    assert swiss_pairing.draw("abcd", [frozenset("cd")]) == [("a", "c"), ("b", "d")]
    assert swiss_pairing.draw("abcde", [], triangle=True) == [("a", "b"), ("c", "d", "e")]
