"""How a session is scored. docs/scoring.md states each rule."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from appliance.errors import InvalidError
from appliance.messages import Message


class Method(StrEnum):
    """How the results on a board are compared."""

    MATCHPOINTS = "matchpoints"
    BUTLER = "butler"
    CROSS_IMPS = "cross_imps"
    AGGREGATE = "aggregate"

    @property
    def words(self) -> str:
        return _METHODS[self][0]

    @property
    def unit(self) -> "Unit":
        return _METHODS[self][1]


class Unit(StrEnum):
    """The unit of a score or a ranking."""

    MATCHPOINTS = "matchpoints"
    IMPS = "imps"
    POINTS = "points"
    VPS = "vps"
    BOARD_POINTS = "board_points"  # A board is worth two for a win, and one for a tie.

    @property
    def words(self) -> str:
        return {"imps": "IMPs", "vps": "VPs", "board_points": "points"}.get(self, str(self))

    @property
    def signed(self) -> bool:
        """Whether figures in this unit can be negative."""
        return self in (Unit.IMPS, Unit.POINTS)


_METHODS = {
    Method.MATCHPOINTS: ("Matchpoints", Unit.MATCHPOINTS),
    Method.BUTLER: ("Butler IMPs", Unit.IMPS),
    Method.CROSS_IMPS: ("Cross-IMPs", Unit.IMPS),
    Method.AGGREGATE: ("Aggregate", Unit.POINTS),
}


class Pooling(StrEnum):
    """Which sections are scored as one field."""

    AUTO = "auto"  # Sections are scored together if they have a board number in common.
    TOGETHER = "together"
    APART = "apart"


class Handicaps(StrEnum):
    """Where handicaps come from, if they are used."""

    OFF = "off"
    TYPED = "typed"
    HISTORY = "history"


class Contest(StrEnum):
    """The kinds of event."""

    PAIRS = "pairs"
    TEAMS = "teams"
    SWISS_PAIRS = "swiss_pairs"
    SWISS_TEAMS = "swiss_teams"
    INDIVIDUAL = "individual"

    @property
    def of_teams(self) -> bool:
        return self in (Contest.TEAMS, Contest.SWISS_TEAMS)

    @property
    def is_swiss(self) -> bool:
        return self in (Contest.SWISS_PAIRS, Contest.SWISS_TEAMS)

    @property
    def has_matches(self) -> bool:
        return self.of_teams or self.is_swiss

    @property
    def noun(self) -> str:
        """The word for whoever is ranked."""
        return "team" if self.of_teams else "player" if self is Contest.INDIVIDUAL else "pair"

    @property
    def players(self) -> int:
        """How many people play at once for each contestant."""
        return {"team": 4, "pair": 2, "player": 1}[self.noun]

    @property
    def words(self) -> str:
        return self.replace("_", " ").capitalize()


class MatchScoring(StrEnum):
    """How a teams match is scored."""

    IMPS = "imps"
    DISCRETE = "discrete"
    CONTINUOUS = "continuous"
    OWN = "own"
    POINT_A_BOARD = "point_a_board"

    @property
    def words(self) -> str:
        return _MATCHES[self][0]


_MATCHES = {
    MatchScoring.IMPS: ("IMPs", Unit.IMPS),
    MatchScoring.DISCRETE: ("Victory points, WBF discrete scale", Unit.VPS),
    MatchScoring.CONTINUOUS: ("Victory points, WBF continuous scale", Unit.VPS),
    MatchScoring.OWN: ("Victory points, on the club’s own scale", Unit.VPS),
    MatchScoring.POINT_A_BOARD: ("Point-a-board", Unit.BOARD_POINTS),
}


class Reveal(StrEnum):
    """What must end before a team learns how its other pair did."""

    MATCH = "match"
    STANZA = "stanza"
    EVENT = "event"


@dataclass(frozen=True)
class Rules:
    """The scoring rules that differ from one kind of session to another."""

    method: Method = Method.MATCHPOINTS
    boards: int = 24  # Each pair should play about this many.
    winners: int | None = None  # None leaves it to the movement.
    masterpoints: bool = True
    handicaps: Handicaps = Handicaps.OFF
    stratified: bool = False
    sections: Pooling = Pooling.AUTO
    contest: Contest = Contest.PAIRS
    matches: MatchScoring = MatchScoring.IMPS
    # This is the club's own scale: the largest margin for a draw, for one VP more, and so on.
    vp_table: str = ""
    reveal: Reveal = Reveal.STANZA
    match_award: int = 0  # A match won earns this many masterpoints.

    @property
    def unit(self) -> Unit:
        """The unit of the ranking."""
        if self.contest.of_teams:
            return _MATCHES[self.matches][1]
        return Unit.VPS if self.contest.is_swiss else self.method.unit

    @property
    def board_unit(self) -> Unit:
        if not self.contest.of_teams:
            return self.method.unit
        return Unit.IMPS if self.unit is Unit.VPS else self.unit

    @property
    def words(self) -> str:
        if self.contest.of_teams:
            return f"{self.contest.words}. {self.matches.words}"
        if self.contest.is_swiss:
            return "Swiss pairs. Victory points, EBU scale"
        return "Individual. " * (self.contest is Contest.INDIVIDUAL) + self.method.words

    @property
    def vp_margins(self) -> tuple[int, ...]:
        """The margins in `vp_table`. Raises `InvalidError` unless it is a rising list."""
        parts = re.findall(r"[^,; ]+", self.vp_table)
        margins = tuple(int(each) for each in parts if re.fullmatch("[0-9]{1,3}", each))
        if not 1 <= len(margins) == len(parts) <= 50 or any(a >= b for a, b in pairwise(margins)):
            raise InvalidError(
                Message(
                    "A victory point table is a rising list of IMP margins: the most that is a "
                    "draw, the most that earns one more VP, and so on. For example: 0 2 4 7 10."
                ),
                field="vp_table",
            )
        return margins


class ShortBoards(StrEnum):
    """How to score a board that has fewer real scores than the others."""

    NEUBERG = "neuberg"
    HAND = "hand"


class Scale(StrEnum):
    """The EBU's masterpoint scales."""

    CLUB = "club"
    DISTRICT = "district"
    COUNTY = "county"
    REGIONAL = "regional"
    NATIONAL = "national"


@dataclass(frozen=True)
class Conventions:
    """The finer points of scoring, which a club settles once. Each session keeps its own copy."""

    short_boards: ShortBoards = ShortBoards.NEUBERG
    small_groups: bool = True
    # This many scores are dropped from each end. None means one, from four scores or more.
    butler_drop: int | None = None
    average_imps: int = 2  # Average plus is worth this many IMPs.
    # At aggregate, average plus is worth this much above the board's mean.
    average_points: int = 100
    scale: Scale = Scale.CLUB
    ums_code: str = "10"  # The default is the EBU's charging code for an ordinary club session.

    def check(self) -> None:
        for name, what, least, most in (
            ("butler_drop", "number of scores to drop from each end", 0, 10),
            ("average_imps", "value of average plus in IMPs", 1, 10),
            ("average_points", "value of average plus in points", 10, 1000),
        ):
            value = getattr(self, name)
            if value is not None and not least <= value <= most:
                raise InvalidError(
                    Message(
                        "The {what} must be from {least} to {most}.",
                        what=what,
                        least=least,
                        most=most,
                    ),
                    field=name,
                )
