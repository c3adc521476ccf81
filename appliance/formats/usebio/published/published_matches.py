"""The MATCH elements of a USEBIO file: who played each, and the scores that it gives them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from appliance.formats.usebio.common.lines import text_of
from appliance.formats.usebio.common.participants import ListedPair, number_key
from appliance.formats.usebio.common.split_sessions import number_of
from appliance.formats.usebio.published.published_lines import figure_in
from appliance.model.results.entrants import EntrantId
from appliance.model.schedule.matches import Match

MatchKey = tuple[int, frozenset[EntrantId], int]
_SAME_BOARD = 32  # The reader adds this to a board number that a later round uses again.

# Each side has the tag of its number, and then the tags that may hold its score.
_TEAM_TAGS = (
    ("TEAM", "TEAM_VICTORY_POINTS", "TEAM_SCORE"),
    ("OPPOSING_TEAM", "OPPOSING_TEAM_VICTORY_POINTS", "OPPOSING_TEAM_SCORE"),
)
_PAIR_TAGS = (
    ("NS_PAIR_NUMBER", "NS_VICTORY_POINTS", "NS_SCORE"),
    ("EW_PAIR_NUMBER", "EW_VICTORY_POINTS", "EW_SCORE"),
)


class PublishedMatch(NamedTuple):
    """One MATCH. Its `scores` are empty unless it gives both."""

    element: Element
    key: MatchKey
    sides: tuple[EntrantId, EntrantId]
    scores: Mapping[EntrantId, float]


def key_of(match: Match) -> MatchKey:
    """Returns the key by which one of our matches is found among the published ones."""
    return match.round, frozenset(match.sides), min(match.boards, default=0) % _SAME_BOARD


def board_in(match: Match, written: int) -> int | None:
    """Returns the number that the reader gave to one of a match's boards."""
    return next((each for each in match.boards if (each - written) % _SAME_BOARD == 0), None)


def matches_in(event: Element, listed: Sequence[ListedPair]) -> Iterator[PublishedMatch]:
    """Yields each match that has boards, and whose two sides are among those listed."""
    section_of = {each: section for section in event.iter("SECTION") for each in section.iter()}
    ids = {(section_of.get(e.element), number_key(number_of(e.element))): e.id for e in listed}
    anywhere = {number: id for (_, number), id in ids.items()}
    for match in event.iter("MATCH"):
        sides, scores = [], dict[EntrantId, float]()
        for number_tag, *tags in _PAIR_TAGS if match.find("TEAM") is None else _TEAM_TAGS:
            number = number_key(text_of(match, number_tag))
            if id := ids.get((section_of.get(match), number)) or anywhere.get(number):
                sides.append(id)
                figures = [each for tag in tags if (each := figure_in(match, tag)) is not None]
                scores |= {id: figures[0]} if figures else {}
        boards = [int(figure_in(each, "BOARD_NUMBER") or 0) for each in match.iterfind("BOARD")]
        if len(sides) == 2 and boards:
            round = int(figure_in(match, "ROUND_NUMBER") or 1)
            key = round, frozenset(sides), min(boards) % _SAME_BOARD
            yield PublishedMatch(
                match, key, (sides[0], sides[1]), scores if len(scores) > 1 else {}
            )
