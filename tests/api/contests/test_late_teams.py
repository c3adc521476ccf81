"""Teams and Swiss pairs that are late or leave. The figures follow the White Book's rules."""

import pytest

from tests.support.drivers.contests import Contested
from tests.support.drivers.room import average, played, refusal


def level(table, board):
    return {"kind": "passed_out"}


def team_1_wins(table, board):
    """Team 1 gains 6 IMPs on every board, and every other match is level."""
    return played("2S", tricks=12) if table == 1 else level(table, board)


def play(room, *rounds, outcome=level, most=None):
    for round in rounds:
        for table, phone in room.phones.items():
            phone.move_on(round)
            due = [each["board"] for each in phone.sitting(round)["boards"] if not each["done"]]
            for board in due[:most]:
                room.enter(table, round, board, outcome(table, board)).raise_for_status()


def absent(room, number, last=None):
    """Records the absence, and gives what its preview said."""
    asked = {"entrant": room.ids[number]} | ({"last": last} if last else {})
    said = " ".join(room.console.get(f"{room.path}/contest/absence", **asked))
    room.do("contest/absence", asked)
    return said


def explained(room, number):
    return " ".join(room.card(number)["total"])


def places(room):
    return {int(row["number"]): row["place"] for row in room.rankings[0]["rows"]}


@pytest.fixture
def swiss(address, console):
    def start(kind, entrants, rounds, boards, **rules):
        room = Contested(address, console, kind, entrants, **rules).claim_all()
        room.do("contest/swiss", {"rounds": rounds, "boards_per_round": boards})
        room.drawn = room.draw(seeded=True)["meetings"]
        return room

    return start


@pytest.fixture
def whist(address, console):
    def start(teams=5, boards=4, matches="discrete"):
        room = Contested(address, console, "teams", teams, matches=matches)
        return room.use(f"whist-{teams}x4", boards).claim_all()

    return start


@pytest.mark.parametrize(
    ("kind", "matches", "boards", "lost", "won"),
    [
        ("swiss_teams", "discrete", 8, 6, 14),
        ("swiss_teams", "discrete", 6, 6, 14),
        ("swiss_teams", "imps", 7, -12, 12),
        ("swiss_teams", "point_a_board", 8, 7.2, 8.8),
        ("swiss_pairs", "imps", 8, 6, 14),
    ],
)
def test_a_missed_match_is_void(swiss, kind, matches, boards, lost, won):
    room = swiss(kind, 4, 2, boards, matches=matches)
    assert "is void" in absent(room, 1, last=1)
    play(room, 1)
    assert (room.scores[1], room.scores[3]) == (lost, won)
    assert room.card(3)["matches"][0]["outcome"].startswith("Void match: ")
    half = (boards + 1) // 2
    assert f"average minus on {half} boards and an average on {boards - half}" in explained(room, 1)
    assert room.from_its_file == room.scores


@pytest.mark.parametrize(("done", "margin", "vps"), [(3, -12, 6), (4, 12, 14), (6, 30, 18)])
def test_boards_played_stand_only_if_they_are_half_of_the_match(swiss, done, margin, vps):
    room = swiss("swiss_teams", 4, 2, 8, matches="discrete")
    play(room, 1, outcome=team_1_wins, most=done)
    said = absent(room, 1, last=1)
    assert ("void" if done < 4 else f"average minus on {8 - done} boards") in said
    assert sum(each["figure"] for each in room.card(1)["matches"][0]["boards"]) == margin
    assert (room.scores[1], room.scores[3]) == (vps, 20 - vps)


def test_two_teams_that_both_miss_their_match_both_lose_it(swiss):
    room = swiss("swiss_teams", 4, 2, 8, matches="discrete")
    absent(room, 1, last=1)
    absent(room, 3, last=1)
    assert (room.scores[1], room.scores[3]) == (6, 6)


@pytest.mark.parametrize(("awards", "vps"), [((40, 60), (6, 14)), ((40, 40), (8, 8))])
def test_the_director_makes_a_match_void(swiss, awards, vps):
    room = swiss("swiss_teams", 4, 2, 8, matches="discrete")
    percents = dict(zip((room.ids[1], room.ids[3]), awards, strict=True))
    play(room, 1, most=1)
    room.do("match/void", {"match": room.card(1)["matches"][0]["key"], "percents": percents})
    assert (room.scores[1], room.scores[3]) == vps
    assert room.from_its_file == room.scores


@pytest.mark.parametrize("kind", ["swiss_teams", "swiss_pairs"])
def test_a_swiss_latecomer_gets_6_a_round_and_a_place_only_if_it_plays_half(swiss, kind):
    room = swiss(kind, 6, 3, 8, matches="discrete")
    room.do("contest/newcomer")
    assert (room.scores[7], places(room)[7]) == (6, 1)
    room.draw()
    room.do("contest/newcomer")
    assert (room.scores[8], places(room)[8]) == (12, None)
    assert "Round 2 was missed. It counts as a void match, worth 6 VPs." in explained(room, 8)
    assert "so it takes no place" in explained(room, 8)


def test_a_pair_that_leaves_a_swiss_keeps_its_matches_and_gets_6_for_each_later_round(swiss):
    room = swiss("swiss_pairs", 4, 2, 8)
    play(room, 1)
    assert "gets 6 VPs for each round" in absent(room, 1)
    room.draw()
    assert (room.scores[1], places(room)[1] is None) == (16, False)
    assert "already left" in refusal(room.send("contest/absence", {"entrant": room.ids[1]}), 409)


def test_a_team_that_leaves_in_a_triangle_misses_its_second_round_too(swiss):
    room = swiss("swiss_teams", 7, 3, 2, matches="imps")
    leaver = next(n for n, id in room.ids.items() if id in room.drawn[-1])
    play(room, 1)
    absent(room, leaver)
    room.draw()
    play(room, 2)
    assert [each["outcome"] for each in room.card(leaver)["matches"]] == ["Void match: −3 IMPs"] * 2
    assert room.scores[leaver] == -6
    assert "not finished" not in str(room.proposal()["notes"])


def test_in_a_swiss_an_average_goes_by_the_other_boards_of_its_match(swiss):
    room = swiss("swiss_pairs", 4, 2, 3)
    # Pair 1 has three bottoms, and then two tops. Over the session that is 40%.
    play(room, 1, outcome=lambda table, board: played(tricks=9 + table))
    room.draw()
    table, side = next(
        (table, side)
        for table, phone in room.phones.items()
        for side in ("ns", "ew")
        if phone.refresh() and phone.sitting(2)[side] == room.ids[1]
    )
    top = 13 if side == "ns" else 7
    play(room, 2, outcome=lambda at, board: played(tricks=top if at == table else 10))
    room.rule(table, 6, average(*(60, 40)[:: 1 if side == "ns" else -1])).raise_for_status()
    assert room.card(1)["matches"][1]["outcome"] == "100%: 20–0 VPs"
    said = room.console.get(f"{room.path}/pairs/{room.ids[1]}/boards/6")
    assert "averaged 100% on the boards it played in this match" in str(said)


def test_a_team_late_for_a_whist_loses_two_void_matches(whist):
    room = whist(boards=6)
    absent(room, 1, last=1)
    assert room.phones[1].sitting(1)["awarded"]
    play(room, 1, 2, 3, 4)
    assert room.scores == {1: 32, 2: 40, 3: 44, 4: 44, 5: 40}


def test_leaving_before_half_way_cancels_every_match_and_can_be_undone(whist):
    room = whist()
    play(room, 1, outcome=team_1_wins)
    before = room.rankings
    room.do("undo", room.do("contest/absence", {"entrant": room.ids[2]}))
    assert room.rankings == before
    assert "all of its matches are cancelled" in absent(room, 2)
    play(room, 2, 3, 4, outcome=team_1_wins)
    assert room.scores == {1: 57, 2: None, 3: 21, 4: 21, 5: 21}
    assert "The match against team 2 is cancelled" in explained(room, 1)
    room.finish()
    assert room.from_its_file == room.scores | {2: 0}


@pytest.mark.parametrize(
    ("matches", "leaver", "scores"),
    [
        # Team 2 averages 5.5, so teams 4 and 5 get the converse, rounded up to 15.
        ("discrete", 2, {1: 76, 2: 21, 3: 31, 4: 36, 5: 36}),
        # Team 1 gets its own average of 19, and team 5 gets 60%.
        ("discrete", 3, {1: 76, 2: 31, 3: 29, 4: 31, 5: 33}),
        # Team 1 gets its own average of 24, and team 5 gets average plus on three boards.
        ("imps", 3, {1: 96, 2: -24, 3: -33, 4: -24, 5: -15}),
    ],
)
def test_leaving_an_all_play_all_after_half_way_gives_the_best_of_three(
    whist, matches, leaver, scores
):
    room = whist(matches=matches)
    play(room, 1, 2, 3, outcome=team_1_wins)
    assert "the best of that team’s own average" in absent(room, leaver)
    play(room, 4, outcome=team_1_wins)
    assert room.scores == scores
    assert "It is worth the best of this team’s own average (" in explained(room, 5)
    assert room.from_its_file == scores


def test_half_way_goes_by_the_boards_that_both_tables_have_played(whist):
    room = whist()
    play(room, 1, 2, outcome=team_1_wins)
    said = absent(room, 5)
    assert "before half-way: 0 of its 16 boards have been played at both tables" in said
    assert "stand" not in said
    play(room, 3, 4, outcome=team_1_wins)
    assert (room.scores[5], places(room)[5]) == (None, None)


@pytest.mark.parametrize(
    ("boards", "rounds_played", "awards"),
    [
        (4, 2, [10]),  # Four teams are left, and a quarter of them is one.
        (4, 3, [20, 10]),  # The leaver counts, and a quarter of five is rounded up.
        (3, 2, [10]),  # The three boards sat out make up the twelve that are needed.
    ],
)
def test_masterpoints_when_a_team_leaves(whist, boards, rounds_played, awards):
    def lower_number_wins(table, board):
        return played("2S", tricks=14 - table)

    room = whist(boards=boards, matches="imps")
    play(room, *range(1, rounds_played + 1), outcome=lower_number_wins)
    absent(room, 5)
    play(room, *range(rounds_played + 1, 5), outcome=lower_number_wins)
    assert [e["masterpoints"] for e in room.rankings[0]["rows"] if e["masterpoints"]] == awards


def test_a_team_that_misses_one_table_of_every_match_takes_no_place(whist):
    room = whist()
    assert "so it takes no place" in absent(room, 5, last=2)
    play(room, 1, 2, 3, 4)
    assert places(room)[5] is None


def test_a_swiss_leaver_is_told_of_finished_matches_only_if_it_has_one(swiss):
    room = swiss("swiss_teams", 4, 2, 4)
    asked = f"{room.path}/contest/absence"
    play(room, 1, most=2)
    assert "has finished stand" not in str(room.console.get(asked, entrant=room.ids[1]))
    play(room, 1)
    assert "has finished stand" in str(room.console.get(asked, entrant=room.ids[1]))


@pytest.mark.parametrize("kind", ["swiss_teams", "swiss_pairs"])
def test_each_board_of_a_void_match_says_what_it_counts_as(swiss, kind):
    room = swiss(kind, 4, 2, 4)
    absent(room, 1, last=1)
    for number, award in ((1, "average minus"), (3, "average plus")):
        boards = room.card(number)["matches"][0]["boards"]
        counts_as = [award, award, "an average", "an average"]
        assert [e["note"] for e in boards] == [f"Void match: counts as {e}" for e in counts_as]
        assert not any(each["tables"] for each in boards)


def test_a_latecomers_scorecard_opens_with_its_total_and_the_grid_tells_a_bye_apart(swiss):
    room = swiss("swiss_pairs", 5, 2, 8)
    play(room, 1)
    room.do("contest/newcomer")
    room.draw()
    play(room, 2)
    assert explained(room, 6).startswith("The total is 16 VPs. It starts with 10 VPs from 1 match.")
    room.finish()
    report = b"".join(each for name, each in room.files.items() if name.endswith((".htm", ".html")))
    assert b'12 <span class="quiet">bye</span>' in report
    assert b'6 <span class="quiet">missed</span>' in report


def test_leaving_another_movement_after_half_way_leaves_void_matches(whist):
    room = whist(teams=7, boards=2, matches="imps")
    play(room, 1, 2, 3)
    absent(room, 1)
    play(room, 4)
    assert sorted(room.scores.values()) == [-6, 0, 0, 0, 0, 3, 3]


def test_a_team_keeps_its_earlier_average_plus_when_it_leaves(whist):
    room = whist(boards=2, matches="imps")
    absent(room, 1, last=1)
    play(room, 1, 2, 3)
    absent(room, 3)
    # Team 1 was to meet teams 3 and 4 in round 1, at its own table and at one of theirs.
    awarded = [phone.sitting(1)["boards"][0]["board"] for phone in room.phones.values()]
    outcomes = [room.play(table, board)["outcome"] for table, board in enumerate(awarded, 1)]
    shares = [sorted((e["ns"], e["ew"])) for e in outcomes if e["kind"] == average(0, 0)["kind"]]
    assert shares == [[40, 60]] * 2


def test_those_who_sat_out_for_a_team_that_never_came_are_scaled_up(whist):
    room = whist(teams=7, boards=1)
    absent(room, 2, last=4)  # At first it was thought to be only late.
    absent(room, 2)
    play(room, 1, 2, 3, 4)
    assert room.scores == dict.fromkeys((1, 3, 4, 5, 6, 7), 40) | {2: None}
    assert sum("30 VPs × 4 ÷ 3 = 40 VPs" in explained(room, n) for n in room.ids) == 4
