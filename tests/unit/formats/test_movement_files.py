"""Reading the movement files of KBS and EBUScore."""

import json
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.errors import InvalidError
from appliance.formats.movements import files
from appliance.model.schedule.contest_movement import ContestMovementInPlay
from appliance.movements import advice, library
from appliance.movements.contests import contest_layout as contests
from appliance.movements.section_layout import lay_out
from tests.support.oracles import schedules
from tests.support.paths import INPUTS
from tests.support.samples import sample

KBS = (INPUTS / "kbs_three_tables").read_text("utf-8")
EBUSCORE = (INPUTS / "ebuscore_two_movements.txt").read_text("utf-8")


def read(text):
    return files.read(text if isinstance(text, bytes) else text.encode(), "mine")


def faults(text, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return [f"{line}: {said}" for each in read(text) for line, said in each.faults]


def test_every_kbs_file_gives_the_schedule_that_kbs_does():
    expected = json.loads(sample("kbs/schedules.json").read_text())
    assert {each.name for each in sample("kbs/moves").iterdir()} == expected.keys()
    for name, kbs in expected.items():
        (found,) = files.read(sample(f"kbs/moves/{name}").read_bytes(), name)
        rounds = json.loads(json.dumps(found.design.rounds))
        usual = advice.at_default_length(found.design)
        assert rounds == kbs.get("at_maxrounds", kbs["schedule"]), name
        assert rounds[: usual.rounds] == kbs["schedule"], name
        assert (usual.boards_per_round, usual.winners) == (kbs["bpr"], kbs["winners"]), name


def test_ebuscores_library_is_read_and_its_broken_movement_named():
    found = read(sample("movements/PSMovements.txt").read_bytes())
    assert len(found) == 258
    assert [(each.line, each.name) for each in found if each.faults] == [
        (3702, "[M13e] Web Skip Mitchell 12 round SPECIAL")
    ]
    usual = {each.name: advice.at_default_length(each.design) for each in found if each.design}
    for each in usual.values():
        schedules.require_legal(schedules.of_layout(lay_out(each)))
    rover = usual["[M6] 6 Table Mitchell + Rover"]
    assert (rover.size, rover.winners, rover.boards) == (6.5, 2, 24)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("howell-4x7-familiar", "[M37]"),
        ("howell-5x9-familiar", "[M39]"),
        ("howell-6x11-familiar", "[M45]"),
        ("howell-7x13-familiar", "[M53]"),
        ("howell-3x5-familiar", "[M35]"),
        ("double-weave-12", "[M21]"),
        ("bowman-10", "[M18] Bowman"),
    ],
)
def test_the_traditional_movements_match_the_cards_that_clubs_own(ours, theirs):
    found = read(sample("movements/PSMovements.txt").read_bytes())
    namesakes = [each.design.rounds for each in found if each.name.startswith(theirs)]
    assert library.find(ours).rounds in namesakes


def laid_out(found):
    for movement in (each.contest_movement for each in found if each.contest_movement):
        running = ContestMovementInPlay(
            movement, movement.boards_per_round, tuple(range(len(movement.rounds)))
        )
        yield contests.lay_out(running)


def test_ebuscores_teams_movements_give_both_tables_of_a_match_its_boards():
    found = read(sample("movements/TSMovements.txt").read_bytes())
    assert len(found) == 211
    assert not any(each.design for each in found)
    refused = [each for each in found if not each.contest_movement]
    assert len(refused) == 32
    for each in refused:
        assert "Pivot" in each.name
        assert ["two sections play each other" in str(said) for _, said in each.faults] == [True]
    for layout in laid_out(found):
        pairs = {team.id: team.members for team in layout.groups}
        wanted = [
            (pairs[ns][0], pairs[ew][1], board)
            for one, other, boards in (astuple(match)[:3] for match in layout.matches)
            for ns, ew in ((one, other), (other, one))
            for board in boards
        ]
        played = [(s.ns, s.ew, board) for s in layout.plan.sittings for board in s.boards]
        assert sorted(played) == sorted(wanted)


def test_a_team_that_meets_itself_sits_out():
    four_less_one = "Three\n5,3,18,6,3\n1,1,1,1,2,2,1,3,3\n2,3,1,2,1,2,2,2,3\n3,2,1,3,3,2,3,1,3\n"
    (layout,) = laid_out(read(four_less_one))
    idle = [(each.round, each.table) for each in layout.plan.sittings if not each.boards]
    assert (idle, len(layout.matches)) == ([(1, 1), (2, 3), (3, 2)], 3)
    assert "never the other way round" in faults(four_less_one, "1,2,2,", "1,1,2,")[0]


def test_ebuscores_individual_movements_give_no_player_a_board_twice():
    found = read(sample("movements/ISMovements.txt").read_bytes())
    assert len(found) == 95
    assert {each.line: str(each.faults[0].text) for each in found if not each.contest_movement} == {
        140: "Player 9 never plays, though a higher number does.",
        151: "Player 10 never plays, though a higher number does.",
        601: "Round 13: Player 4 has already played set 1, in round 10.",
        612: "Round 13: Player 4 has already played set 1, in round 10.",
        638: "Player 9 never plays, though a higher number does.",
        719: "Round 12: Player 49 is at table 7 already.",
    }
    for layout in laid_out(found):
        played = [
            (p, b) for each in layout.plan.sittings for p in each.players for b in each.boards
        ]
        assert len(played) == len(set(played))
        assert {player for player, _ in played} == {each.id for each in layout.entrants}


def test_the_projects_own_files():
    (kbs,), (mitchell, howell) = read(KBS), read(EBUSCORE)
    assert kbs.name == "mine: Three-table Mitchell, switched in the last round"
    assert kbs.design.rounds[2] == ((12, 1, 3), (13, 2, 1), (11, 3, 2))
    assert mitchell.design.rounds == library.find("mitchell-3").rounds
    assert (howell.name, howell.design.boards_per_round) == ("Siân's four pairs, all play all", 6)
    assert read(EBUSCORE.replace("4,3,0", "4,3,5"))[0].design.pairs == [1, 2, 3, 11, 13]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " \t\n"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(encoding, ending):
    for text in (KBS, EBUSCORE):
        saved = f"\n{text}\n".replace("\n", ending).encode(encoding)
        assert [each.design for each in read(saved)] == [each.design for each in read(text)]


def test_every_fault_of_a_kbs_file_is_given_with_its_line():
    changes = ("ns=2", "ns=two", "=$up", "=$down", "boardcode=T3", "boardcode=T4", "bpr=7", "bpr 7")
    assert faults(KBS, *changes, "E1 N1", "E1 N1 X1", "ew=13\n", "ns=3\n") == [
        "2: No line below gives bpr.",
        '12: "T4": there is no table 4.',
        "14: $down has not been defined above.",
        '17: ns must be a whole number, not "two".',
        "24: Table 3 has no ew.",
        "26: ns was already given, on line 25.",
        "30: ewcode needs 1 entry or 2, and has 3.",
        '30: "X1" is not a move such as N=, E+, E-2 or N3.',
        '33: "bpr 7" is not of the form key=value.',
    ]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("DESCEND", "", "1: No line says DESCEND"),
        ("Table=3", "Table=4", "24: There is a table 4, but no table 3."),
        ("board=3", "board=2", "27: Set 2 starts in two places."),
        ("boardcode=T3", "boardcode=T2", "28: After round 1, two sets go to table 2."),
        ("E1 N1", "E2 N1", "After round 1, nothing comes to table 1 East–West."),
        ("board=3", "board=0", "12: A set is sent to table 3, which has board=0."),
        ("ew=12", "ew=11", "16: Round 1: Pair 11 is at table 1 as well."),
        ("board=2\n", "board=2\nshare=1\n", "Pair 2 has already played set 1, in round 1."),
        ("rounds=3", "rounds=4\nmaxrounds=3", "32: rounds is more than maxrounds"),
    ],
)
def test_a_kbs_movement_that_cannot_be_played_is_refused(old, new, fault):
    assert any(fault in each for each in faults(KBS, old, new)), faults(KBS, old, new)


def test_every_fault_of_an_ebuscore_file_is_given_with_its_line():
    assert faults(EBUSCORE, "2,1,3,2,3,1", "2,l,3,2,3", "3,4,1,4,2,2", "3,4,1,4,2,1") == [
        '4: "l" is not a whole number.',
        "4: 3 rounds need 9 numbers, and this has 8.",
        "10: Round 2: Pair 4 has already played set 1, in round 1.",
        "10: Round 2: Pair 2 has already played set 1, in round 1.",
    ]
    assert "there are 3 tables, but 2 lines" in faults(EBUSCORE, "3,3,3,3,2,1,3,1,2\n", "")[0]


@pytest.mark.parametrize("content", [b"", b"Surname,Forename\nPenhale,Nesta\n", bytes(range(256))])
def test_another_kind_of_file_is_refused(content):
    with pytest.raises(InvalidError, match=r"mine: (this is not a KBS|the file is empty)"):
        read(content)


@given(st.sampled_from([KBS, EBUSCORE]), st.data())
def test_a_damaged_file_is_either_refused_or_legal(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        scrap = data.draw(st.text("0123456789,=+-$NETR \n", max_size=3))
        text = text[:at] + scrap + text[at + data.draw(st.integers(0, 3)) :]
    for each in read(text):
        assert bool(each.faults) != bool(each.design)
        if each.design:
            schedules.require_legal(
                schedules.of_layout(lay_out(advice.at_default_length(each.design)))
            )


@pytest.mark.parametrize("file_name", ["mine", "mine.txt", "mine.TXT"])
def test_the_name_leaves_out_the_ending_that_notepad_adds(file_name):
    assert files.read(KBS.encode(), file_name)[0].name.startswith("mine: ")
