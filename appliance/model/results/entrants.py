"""Those who compete, and the people who play for them."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.model.people.person import PersonId, Stratum

EntrantId = str


class Position(NamedTuple):
    """Where a pair sits."""

    table: int
    side: Side

    def __str__(self) -> str:
        return f"table {self.table} {self.side.words}"


class Party(StrEnum):
    PAIR = "pair"
    TEAM = "team"
    TEAM_PAIR = "team_pair"
    PLAYER = "player"
    PARTNERS = "partners"  # two players of an individual, while they sit opposite each other

    @property
    def noun(self) -> str:
        return {"team_pair": "team", "partners": "players"}.get(self, str(self))


@dataclass(frozen=True)
class Entrant:
    """A pair is known by where it started until a movement gives it a number.

    Whatever the contest, two entrants of two players each meet at a table. So a team is made of
    pairs, and an individual's partnerships are made of players.
    """

    id: EntrantId
    number: str = ""
    direction: Side | None = None  # which ranking it is in, where there are two winners
    start: Position | None = None
    slots: int = 2
    party: Party = Party.PAIR
    members: tuple[EntrantId, ...] = ()  # what it is made of. They, not it, have the line-ups

    @property
    def label(self) -> str:
        if not self.number:
            return f"the pair at {self.start}"
        if self.party is Party.TEAM_PAIR and self.direction:
            return f"team {self.number} {'–'.join(self.direction)}"
        return f"{self.party.noun} {self.number}"

    @property
    def typed_as(self) -> int:
        """On a paper traveller. An individual's partnership goes by its North or East."""
        return int(self.number.partition("&")[0])


@dataclass(frozen=True)
class LineUp:
    """The people in an entrant's slots, from one round until another line-up takes over.

    After the first round it names only those who come in: None leaves a slot as it was.
    """

    entrant: EntrantId
    people: tuple[PersonId | None, ...]
    from_round: int = 1


class Substitution(NamedTuple):
    round: int
    slot: int
    person: PersonId
    instead_of: PersonId | None


@dataclass(frozen=True)
class Terms:
    """The footing on which an entrant plays. A handicap is in percentage points.

    The `usual` values come from its players. They are kept here so that a later change to a
    member leaves this session alone.
    """

    competing: bool = True
    own_handicap: Fraction | None = None
    own_stratum: Stratum | None = None
    usual_handicap: Fraction = Fraction(0)
    usual_stratum: Stratum = Stratum.A
    directs: bool = False  # one of its players is the director
    name: str = ""  # a team's
    players: tuple[PersonId, ...] = ()  # Only the playing director's own record has these.

    @property
    def handicap(self) -> Fraction:
        return self.usual_handicap if self.own_handicap is None else self.own_handicap

    @property
    def stratum(self) -> Stratum:
        return self.own_stratum or self.usual_stratum
