"""Awards the English Bridge Union's local masterpoints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from appliance.messages import Message
from appliance.model.event_kinds.mechanisms import PlaceAwards
from appliance.model.results.entrants import EntrantId
from appliance.model.sessions.rules import Rules, Scale
from appliance.model.sessions.section import Section
from appliance.scoring.boards.fields import Field
from appliance.scoring.matches.matches import MatchScore
from appliance.scoring.matches.swings import SwingBasis
from appliance.scoring.rankings.rankings import Ranking

_LEAST = 6
# The key is the fewest boards. The values are the share of the field that is awarded, and the
# highest award.
_BANDS = {36: (Fraction(1, 2), 300), 18: (Fraction(1, 3), 100), 12: (Fraction(1, 4), 75)}
_FEWEST_BOARDS = min(_BANDS)
# The values are the step between awards, and the fewest full tables.
_BY_WINNERS = {1: (6, 3), 2: (10, 5)}
_MULTIPLES = dict(zip(Scale, map(Fraction, (1, 1.5, 2, 3, 4)), strict=True))


@dataclass(frozen=True)
class Awards:
    """The masterpoints of each entrant, and the reasons for any that are withheld."""

    # Everybody in a field that has awards is listed, if only with 0.
    points: Mapping[EntrantId, int]
    withheld: tuple[Message, ...] = ()  # Each is a clause that says why a field has none.


def awards_by_place(contestants: int, boards: int, step: int) -> list[int]:
    """Returns the club-scale award for each place in turn."""
    share, most = next(band for least, band in _BANDS.items() if boards >= least)
    awarded = ceil(contestants * share)
    return [max(_LEAST, min(most, step * (awarded - above))) for above in range(awarded)]


def shared_out(awards: Sequence[int], places: Sequence[int], scale: Scale) -> list[int]:
    """Returns the award for each of `places`, at the given scale.

    Those that tie pool the awards that they cover, and round up.
    """
    sharing = Counter(places)

    def award(place: int) -> int:
        pool = sum(awards[place - 1 : place - 1 + sharing[place]])
        share = max(Fraction(_LEAST), Fraction(pool, sharing[place]))
        return ceil(share * _MULTIPLES[scale]) if pool else 0

    return [award(place) for place in places]


def for_field(field: Field, rankings: Sequence[Ranking], scale: Scale) -> Awards:
    """Returns the awards for a field of pairs, or the reason why there are none."""
    lengths = [_length(field, section) for section in field.sections]
    boards = min(filter(None, lengths), default=0)
    in_use = len({traveller.board for each in field.earned.values() for _, traveller in each})
    tables, winners = len(field.earned) // 2, len(rankings)
    step, fewest_tables = _BY_WINNERS[winners]

    if boards < _FEWEST_BOARDS:
        return _too_few_boards("pair", boards)
    if tables < fewest_tables:
        return _too_few_tables(winners, fewest_tables, tables)
    if 10 * boards < 7 * in_use:
        why = Message(
            "pairs must play 70% of the boards in use, and they played {played} of {in_use}",
            played=boards,
            in_use=in_use,
        )
        return Awards({}, (why,))

    awards = awards_by_place(2 * tables // winners, boards, step)
    points = {entrant.id: 0 for entrant in field.entrants}
    for ranking in rankings:
        placed = {row.entrant.id: row.place.number for row in ranking.standings if row.place.number}
        points.update(zip(placed, shared_out(awards, list(placed.values()), scale), strict=True))
    return Awards(points)


def for_teams_or_players(
    ranking: Ranking, matches: Sequence[MatchScore], terms: PlaceAwards, noun: str, scale: Scale
) -> Awards:
    """Returns the awards for teams, or for the players of an individual.

    A team whose matches were all cancelled is not part of the field. The boards that its opponents
    sat out count as played, as do those against a team that left later.
    """
    rows = [row for row in ranking.standings if row.total.boards]
    sat_out = Counter(
        own.entrant
        for match in matches
        for own in match.side_scores
        for swing in own.swings
        if swing.basis in (SwingBasis.CANCELLED, SwingBasis.WITHDRAWN)
    )
    boards = max((row.total.boards + sat_out[row.entrant.id] for row in rows), default=0)
    counted = len(rows) - len(rows) % terms.counted_in
    if boards < _FEWEST_BOARDS:
        return _too_few_boards(noun, boards)
    if counted < terms.fewest:
        why = Message(
            "they need at least {fewest} {contestant}s, and there were {count}",
            fewest=terms.fewest,
            contestant=noun,
            count=len(rows),
        )
        return Awards({}, (why,))
    placed = {row.entrant.id: row.place.number for row in rows if row.place.number}
    awards = shared_out(awards_by_place(counted, boards, terms.step), list(placed.values()), scale)
    nothing = {row.entrant.id: 0 for row in ranking.standings}
    return Awards(nothing | dict(zip(placed, awards, strict=True)))


def with_matches_won(
    awards: Awards, ranking: Ranking, matches: Sequence[MatchScore], rules: Rules
) -> Awards:
    """Adds the awards for matches won. A draw earns half, rounded up.

    They are given even where there are no awards for places.
    """
    if not (rules.match_award and matches):
        return awards
    points = {row.entrant.id: awards.points.get(row.entrant.id, 0) for row in ranking.standings}
    competing = {row.entrant.id for row in ranking.standings if row.competing}
    for each in matches:
        for side in competing.intersection(each.match.sides):
            points[side] += ceil(rules.match_award * each.won_by(side))
    withheld = (Message("for places, {reason}", reason=why) for why in awards.withheld)
    return Awards(points, tuple(withheld))


def _too_few_boards(noun: str, boards: int) -> Awards:
    why = Message(
        "they need at least {fewest} boards, and the {contestant}s played {played}",
        fewest=_FEWEST_BOARDS,
        contestant=noun,
        played=boards,
    )
    return Awards({}, (why,))


def _too_few_tables(winners: int, fewest: int, tables: int) -> Awards:

    if winners == 1:
        why = Message(
            "with one winner they need at least {fewest} full tables, and there were {tables}",
            fewest=fewest,
            tables=tables,
        )
    else:
        why = Message(
            "with two winners they need at least {fewest} full tables, and there were {tables}",
            fewest=fewest,
            tables=tables,
        )
    return Awards({}, (why,))


def _length(field: Field, section: Section) -> int:
    """Returns how many boards a pair would play with no sit-out.

    This is worked out from the results, because an imported file has no schedule.
    """
    cards = [len(field.earned[pair]) for pair in section.layout.by_id if pair in field.earned]
    in_play_at_once = len(cards) - len(cards) % 2
    return max(*cards, ceil(Fraction(sum(cards), in_play_at_once))) if in_play_at_once else 0
