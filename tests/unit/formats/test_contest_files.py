"""Other programs' teams, Swiss and individual files, rescored from their raw lines."""

import re
from xml.etree.ElementTree import fromstring

import pytest

from appliance.errors import InvalidError
from appliance.formats.usebio.reading import read_session
from appliance.scoring.figures import rounded
from appliance.scoring.sessions.scored_session import score_session
from tests.support.samples import sample

_TOTALS = re.compile(
    rb"<(TOTAL_SCORE|PLACE|IMPS|PERCENTAGE|\w*TEAM_POINTS|\w*_POINTS|PAIR_IMPS)>[^<>]*</\1>"
)


def rescored(name):
    content = sample(f"results/{name}.xml").read_bytes()
    return score_session(read_session.read(_TOTALS.sub(b"", content)).session), fromstring(content)


def by_number(scored):
    return {row.entrant.number: row for row in scored.standings.values()}


def test_the_point_a_board_sample_reproduces_its_totals():
    scored, file = rescored("ebuscore_teams_point_a_board")
    published = {
        e.get("TEAM_ID"): int(e.findtext("TOTAL_SCORE"))
        for e in file.iterfind(".//PARTICIPANTS/TEAM")
    }
    assert {number: row.score for number, row in by_number(scored).items()} == published
    assert len(published) == 8


def test_the_multiple_teams_sample_reproduces_its_imps():
    scored, file = rescored("teamsscorer_multiple_teams_vp")
    published = [[int(e.findtext("IMPS")) for e in m.iter("BOARD")] for m in file.iter("MATCH")]
    assert [[e.figure for e in each.side_scores[0].swings] for each in scored.matches] == published
    assert sum(map(len, published)) == 120

    ours = sorted(float(rounded(each.imps)) for each in scored.team_pairs.values())
    for each in file.iter("PAIR_IMPS"):  # theirs add up figures that were rounded board by board
        assert min(abs(own - float(each.text)) for own in ours) < 0.05
    assert sorted(scored.awards.points.values(), reverse=True)[:3] == [40, 30, 20]


def test_the_individual_sample_reproduces_its_percentages_and_awards():
    scored, file = rescored("example_individual")
    rows = by_number(scored)
    for player in file.iter("PLAYER"):
        row = rows.pop(player.findtext("PLAYER_NUMBER"))
        assert str(rounded(row.percent)) == f"{float(player.findtext('PERCENTAGE')):.2f}"
        assert scored.awards.points[row.entrant.id] == int(
            player.findtext(".//MASTER_POINTS_AWARDED") or 0
        )
    assert not rows


def swiss_teams(*matches, teams=4):
    """As a program might write it that lists no pairs, and numbers each round's boards from 1."""
    listed = "".join(
        f'<TEAM TEAM_ID="{n}">'
        + "".join(f"<PLAYER><PLAYER_NAME>{c} Team{n}</PLAYER_NAME></PLAYER>" for c in "ABCDE")
        + "</TEAM>"
        for n in range(1, teams + 1)
    )
    played = "".join(
        f"<MATCH><ROUND_NUMBER>{round}</ROUND_NUMBER><TEAM>{a}</TEAM><OPPOSING_TEAM>{b}</OPPOSING_TEAM>"
        "<BOARD><BOARD_NUMBER>1</BOARD_NUMBER>"
        + "".join(f"<TRAVELLER_LINE><SCORE>{each}</SCORE></TRAVELLER_LINE>" for each in scores)
        + "</BOARD></MATCH>"
        for round, a, b, *scores in matches
    )
    event = f'<EVENT EVENT_TYPE="Swiss Teams"><PARTICIPANTS>{listed}</PARTICIPANTS>{played}</EVENT>'
    return read_session.read(f"<USEBIO>{event}</USEBIO>".encode())


def test_board_numbers_may_be_used_again_and_a_match_listed_from_both_sides():
    read = swiss_teams((1, 1, 2, 420, -50), (1, 2, 1, -50, 420), (2, 1, 3, 110, 140), teams=3)
    scored = score_session(read.session)
    assert {n: row.total.earned for n, row in by_number(scored).items()} == {
        "1": 9,
        "2": -10,
        "3": 1,
    }
    assert str(read.warnings[0].message) == "Team 3 has no match in round 1, and was given a bye."
    assert len(read.session.people_of("0")) >= 5


@pytest.mark.parametrize(
    ("match", "cause"),
    [
        ((1, 1, 9, 420, 420), 'Team "9" is not among the participants'),
        ((1, 1, 1, 420, 420), "Team 1 plays against itself"),
        ((1, 1, 2, 420, "lots"), 'Board 1, 1 v 2: "LOTS" is not a score'),
        ((1, 1, 2, 420, 420, 420), "Board 1, 1 v 2: Team 1 is on this board twice"),
    ],
)
def test_a_fault_is_named(match, cause):
    with pytest.raises(InvalidError, match=cause):
        swiss_teams(match)
