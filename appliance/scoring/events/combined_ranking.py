"""The combined ranking of an event of several sessions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from appliance.messages import Message
from appliance.model.people.person import PersonId
from appliance.model.results.entrants import EntrantId
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.multi_session_event import Combining, Event
from appliance.model.sessions.session import Details
from appliance.model.text import counted
from appliance.scoring.figures import total
from appliance.scoring.rankings.rankings import RankingPlace, places

Partnership = tuple[PersonId, ...]  # The players are in order of id.


@dataclass(frozen=True)
class SessionScore:
    """How one pair did in one session: a percentage, or else its total."""

    pair: EntrantId
    number: str
    players: tuple[PersonId | None, ...]
    figure: Fraction
    boards: int
    competing: bool = True


@dataclass(frozen=True)
class EventSession:
    """One session of an event, with each pair's score in it."""

    session: str
    details: Details
    unit: Unit
    closed: bool
    showings: tuple[SessionScore, ...]

    @property
    def boards(self) -> int:
        return max((each.boards for each in self.showings), default=0)


@dataclass(frozen=True)
class CombinedRankingRow:
    """A partnership's row in the combined ranking."""

    partnership: Partnership
    showings: tuple[SessionScore | None, ...]  # There is an item for each session.
    counted: frozenset[int]  # These are the indexes of the sessions that make up its figure.
    figure: Fraction | None  # This is None if it has not played enough sessions.
    place: RankingPlace = RankingPlace()

    @property
    def players(self) -> Partnership:
        """The players, in the order in which they first sat together."""
        for showing in self.showings:
            if showing and set(showing.players) == set(self.partnership):
                return tuple(filter(None, showing.players))
        return self.partnership

    def substituted(self, leg: int) -> bool:
        """Whether a substitute played for the partnership in that session."""
        showing = self.showings[leg]
        return showing is not None and set(showing.players) != set(self.partnership)


@dataclass(frozen=True)
class Publisher:
    """The program that published an imported event's ranking."""

    program: str
    by_direction: bool  # It ranked North-South and East-West separately.


@dataclass(frozen=True)
class CombinedRanking:
    """An event's sessions, and the ranking across them."""

    event: Event
    legs: tuple[EventSession, ...]  # These are in order, leaving out any with no scores yet.
    rows: tuple[CombinedRankingRow, ...]
    unnamed: int  # This many pairs cannot be followed, because a player has no name.
    publisher: Publisher | None = None  # This is None if the rows were worked out here.

    @property
    def unit(self) -> Unit:
        return self.legs[0].unit if self.legs else Unit.MATCHPOINTS

    @property
    def rule(self) -> Message:
        """A sentence that says how the sessions are combined."""
        event, publisher = self.event, self.publisher
        if publisher and publisher.by_direction:
            return Message(
                "As published by {program}: North–South, and then East–West",
                program=publisher.program,
            )
        if publisher:
            return Message("As published by {program}", program=publisher.program)
        if event.combining is Combining.BEST:
            sessions = counted(event.best, "session")
            return Message("Each partnership's best {sessions}", sessions=sessions)
        if event.combining is Combining.CARRY_FORWARD:
            return Message(
                "The last session, with {percent}% carried forward from before",
                percent=event.carried,
            )
        return Message("All sessions count")


def combine(event: Event, legs: Sequence[EventSession]) -> CombinedRanking:
    """Ranks the partnerships across an event's sessions.

    A partnership is the same two people, whatever their number or direction.
    """
    legs = [leg for leg in legs if leg.showings]
    stand_ins = {(each.session, each.pair): each.partnership for each in event.substitutions}
    played: dict[Partnership, list[SessionScore | None]] = {}
    unnamed = 0
    for index, leg in enumerate(legs):
        # A partnership that turns out to have played keeps its own score, and its stand-in theirs.
        present = {_partnership(each) for each in leg.showings}
        for showing in leg.showings:
            playing_for = stand_ins.get((leg.session, showing.pair))
            partnership = playing_for if playing_for not in present else None
            partnership = partnership or _partnership(showing)
            if not partnership:
                unnamed += 1
            elif showing.competing:
                played.setdefault(partnership, [None] * len(legs))[index] = showing

    rows = [_row(event, legs, partnership, each) for partnership, each in played.items()]
    rows.sort(key=_best_last, reverse=True)
    # A stored figure with a huge denominator is not exact, so equal sums may differ very slightly.
    placed = places([None if row.figure is None else round(row.figure, 9) for row in rows])
    ranked = (replace(row, place=place) for row, place in zip(rows, placed, strict=True))
    return CombinedRanking(event, tuple(legs), tuple(ranked), unnamed)


def _partnership(showing: SessionScore) -> Partnership:
    named = sorted(filter(None, showing.players))
    return tuple(named) if len(named) == len(showing.players) else ()


def _row(
    event: Event,
    legs: Sequence[EventSession],
    partnership: Partnership,
    showings: list[SessionScore | None],
) -> CombinedRankingRow:
    figures = {index: each.figure for index, each in enumerate(showings) if each}
    best_of = event.combining is Combining.BEST
    needed = min(event.best, len(legs)) if best_of else len(legs)
    if len(figures) < needed:
        return CombinedRankingRow(partnership, tuple(showings), frozenset(figures), None)

    weights = {leg: Fraction(1) for leg in sorted(figures, key=figures.__getitem__)[-needed:]}
    if event.combining is Combining.CARRY_FORWARD:
        weights |= dict.fromkeys(range(len(legs) - 1), Fraction(event.carried, 100))
    if legs[0].unit is Unit.MATCHPOINTS:
        weights = {leg: w * (1 if best_of else legs[leg].boards) for leg, w in weights.items()}
        whole = total(weights.values())
        weights = {leg: weight / whole for leg, weight in weights.items()}
    figure = total(weight * figures[leg] for leg, weight in weights.items())
    return CombinedRankingRow(partnership, tuple(showings), frozenset(weights), figure)


def _best_last(row: CombinedRankingRow) -> tuple[bool, Fraction, Fraction]:
    if row.figure is not None:
        return True, row.figure, row.figure
    figures = [each.figure for each in row.showings if each]
    return False, Fraction(len(figures)), total(figures)
