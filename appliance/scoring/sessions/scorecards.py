"""Lists one entrant's results, board by board."""

from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.results.result import Result
from appliance.scoring.sessions.scored_session import ScoredSession


class ScorecardEntry(NamedTuple):
    """One board on a scorecard."""

    result: Result
    side: Side
    figure: Fraction
    top: int

    @property
    def opponents(self) -> EntrantId:
        return self.result.ew if self.side is Side.NS else self.result.ns

    @property
    def points(self) -> int | None:
        """The score from the pair's own side, or None unless it has a single score."""
        scores = self.result.scores(self.side)
        return scores[0][0] if len(scores) == 1 else None

    @property
    def percent(self) -> Fraction | None:
        return 100 * self.figure / self.top if self.top else None


def scorecard(scored: ScoredSession, entrant: EntrantId) -> list[ScorecardEntry]:
    entries, pairs = [], scored.session.section_of[entrant].layout.pairs_of(entrant)
    for figure, traveller in scored.field_of[entrant].earned.get(entrant, ()):
        for pair in pairs:
            if found := traveller.find(pair):
                entries.append(ScorecardEntry(found[0].result, found[1], figure, traveller.top))
    return sorted(entries, key=lambda entry: entry.result.board)
