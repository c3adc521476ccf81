"""A movement that is typed as paper has no gaps when whole, and whatever is dropped is found."""

import random
from dataclasses import replace

import pytest

from appliance.model.results.outcomes import NotPlayed, PassedOut
from appliance.model.results.result import Result, pairs_seated
from appliance.model.sessions.section import Section
from appliance.model.sessions.traveller_gaps import traveller_gaps
from appliance.movements import choices, library
from appliance.movements.section_layout import lay_out
from tests.support.builders.movements import movement

SIZES = [half_tables / 2 for half_tables in range(4, 29)]


class PaperNight:
    """A movement's lines, in a section that knows only its pairs and its number of boards."""

    def __init__(self, played):
        layout = lay_out(played)
        self.name = f"{played.design.key}, {played.rounds} rounds of {played.boards_per_round}"
        self.sittings = [each for each in layout.plan.sittings if each.plays]
        self.lines = [
            Result(board, pairs_seated(each.ns, each.ew), PassedOut(), PassedOut())
            for each in self.sittings
            for board in each.plays
        ]
        self.last_board = max(each.board for each in self.lines)
        self.layout = replace(layout, plan=None, movement=None, paper_boards=self.last_board)

    def gaps(self, without=lambda line: False):
        results = {each.key: each for each in self.lines if not without(each)}
        return traveller_gaps(Section("paper", layout=self.layout, results=results))


def nights(size, chance):
    """Each design for that many tables, at its usual length and with the last round dropped."""
    for design in library.templates_for(size):
        for rounds in {design.usual_rounds, max(design.usual_rounds - 1, 2)}:
            length = min(chance.randint(1, 4), choices.most_boards_per_round(design))
            missing = choices.usual_missing_pair(design) if design.size != size else None
            choice = choices.MovementOptions(design.key, rounds, length, missing)
            yield PaperNight(choices.for_room(size, design, choice))


@pytest.mark.long_sweep
@pytest.mark.parametrize("size", SIZES)
def test_a_whole_night_has_no_gaps_and_whatever_is_skipped_is_found(size):
    chance = random.Random(size)
    for night in nights(size, chance):
        assert not night.gaps().found, night.name

        for board in (1, chance.randint(1, night.last_board), night.last_board):
            gaps = night.gaps(lambda line, board=board: line.board == board)
            assert (gaps.empty_boards, gaps.short_pairs) == ((board,), ()), night.name

        sitting = chance.choice(night.sittings)
        board = chance.choice(sitting.boards)
        gaps = night.gaps(lambda line, play=sitting.plays[board]: line.key == play)
        if len(sitting.boards) > 1 and not gaps.empty_boards:
            found = [(e.board, {pair.id for pair in e.pairs}) for e in gaps.short_boards]
            assert (found, gaps.short_pairs) == ([(board, set(sitting.entrants))], ()), night.name
        assert gaps.found, night.name

        gaps = night.gaps(lambda line, plays=sitting.plays: line.key in plays.values())
        named = {each.pair.id for each in gaps.short_pairs}
        named |= {pair.id for each in gaps.short_boards for pair in each.pairs}
        named |= {pair.id for pair in gaps.absent_pairs}
        # A pair that had no sit-out, and has lost a round, has as many boards as the rest.
        at_least = 2 if size == int(size) else 1
        assert gaps.empty_boards or len(named & set(sitting.entrants)) >= at_least, night.name


def test_a_skipped_round_is_traced_to_its_boards():
    night = PaperNight(movement("mitchell-7", 7, 3))
    sitting = next(each for each in night.sittings if (each.round, each.table) == (1, 2))
    gaps = night.gaps(lambda line: line.key in sitting.plays.values())
    assert [
        (e.pair.number, e.boards, e.most_boards, e.likely_boards) for e in gaps.short_pairs
    ] == [
        ("2", 18, 21, (4, 5, 6)),
        ("12", 18, 21, (4, 5, 6)),
    ]


def test_any_round_that_is_skipped_at_a_half_table_is_found():
    for rounds in (5, 6, 7):
        night = PaperNight(movement("howell-4x7", rounds, 2, missing_pair=8))
        for sitting in night.sittings:
            gaps = night.gaps(lambda line, plays=sitting.plays: line.key in plays.values())
            assert gaps.found, (night.name, sitting)


def test_a_line_that_says_not_played_is_no_gap():
    night = PaperNight(movement("mitchell-7", 7, 3))
    night.lines[0] = replace(night.lines[0], ns_outcome=NotPlayed(), ew_outcome=NotPlayed())
    assert not night.gaps().found
