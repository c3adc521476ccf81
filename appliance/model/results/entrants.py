"""Entrants (pairs, teams and individuals), and the people who play for them."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from appliance.bridge.seats import Side
from appliance.language import ENGLISH, Language
from appliance.messages import Message
from appliance.model.people.person import PersonId, Stratum
from appliance.model.phrases import (
    pair_count,
    pair_numbers,
    player_count,
    player_numbers,
    team_count,
    team_numbers,
)

EntrantId = str


class Position(NamedTuple):
    """The table and direction at which a pair sits."""

    table: int
    side: Side

    def in_language(self, language: Language) -> str:
        # Translators: Where a pair sits, as in "table 3 North–South".
        place = Message("table {table} {side}", table=self.table, side=self.side.words)
        return place.in_language(language)

    def __str__(self) -> str:
        return self.in_language(ENGLISH)


class EntrantKind(StrEnum):
    """The kinds of entrant."""

    PAIR = "pair"
    TEAM = "team"
    TEAM_PAIR = "team_pair"
    # A team of eight has two pairs each way, so each is also known by its home table.
    PAIR_OF_EIGHT = "pair_of_eight"
    PLAYER = "player"
    # These are two players of an individual, while they sit opposite each other.
    PARTNERS = "partners"

    @property
    def noun(self) -> str:
        """The English word, for files and commands. It never goes into a message."""
        return _NOUNS[self]

    @property
    def heading(self) -> Message:
        """The word above a column of their numbers: `Pair`."""
        return _HEADINGS[self.noun]

    def counted(self, count: int) -> Message:
        """Returns a number of them: `1 pair`, `8 teams`."""
        return {"pair": pair_count, "team": team_count}.get(self.noun, player_count)(count)

    def numbered(self, numbers: Collection[object]) -> Message:
        """Names some of them: `pair 7`, `teams 1 and 4`."""
        return {"pair": pair_numbers, "team": team_numbers}.get(self.noun, player_numbers)(numbers)


_NOUNS = {
    EntrantKind.PAIR: "pair",
    EntrantKind.TEAM: "team",
    EntrantKind.TEAM_PAIR: "team",
    EntrantKind.PAIR_OF_EIGHT: "team",
    EntrantKind.PLAYER: "player",
    EntrantKind.PARTNERS: "players",
}
_HEADINGS = {
    "pair": Message("Pair"),
    "team": Message("Team"),
    "player": Message("Player"),
    "players": Message("Players"),
}


@dataclass(frozen=True)
class Entrant:
    """A pair, a team or an individual player in a session.

    A pair is known by where it started until a movement gives it a number. Whatever the contest,
    two entrants of two players each meet at a table. So a team is made of pairs, and an
    individual's partnerships are made of players.
    """

    id: EntrantId
    number: str = ""
    direction: Side | None = None  # This says which ranking it is in, where there are two winners.
    start: Position | None = None
    slots: int = 2
    party: EntrantKind = EntrantKind.PAIR
    # These are the entrants that it is made of. They, not it, have the line-ups.
    members: tuple[EntrantId, ...] = ()

    @property
    def label(self) -> Message:
        """Its name in the middle of a sentence: `pair 7`, `team 3 N–S`."""
        number = self.number
        if not number:
            # Translators: {position} is "table 3 North–South".
            return Message("the pair at {position}", position=self.start)
        if self.party is EntrantKind.TEAM_PAIR and self.direction:
            # Translators: One of a team's pairs. {side} is "N–S" or "E–W".
            return Message("team {number} {side}", number=number, side=self.direction.letters)
        if self.party is EntrantKind.PAIR_OF_EIGHT and self.direction:
            side, pair = self.direction.letters, self.typed_as
            # Translators: A pair in a team of eight. {side} is "N–S" or "E–W".
            return Message("team {number} {side} pair {pair}", number=number, side=side, pair=pair)
        if self.party is EntrantKind.PARTNERS:
            # Translators: Two partners in an individual. {numbers} is "3&8".
            return Message.in_context("partners", "players {numbers}", numbers=number)
        return self.party.numbered([number])

    @property
    def with_article(self) -> Message:
        """Its label for a sentence that players read, with any article that the language needs."""
        if self.number and self.party is EntrantKind.PAIR:
            # Translators: A sentence's subject or object. Add any article, as in "la paire 7".
            return Message.in_context("with its article", "pair {number}", number=self.number)
        if self.number and self.party is EntrantKind.TEAM:
            return Message.in_context("with its article", "team {number}", number=self.number)
        if self.number and self.party is EntrantKind.PLAYER:
            return Message.in_context("with its article", "player {number}", number=self.number)
        return self.label

    @property
    def title(self) -> Message:
        """Its name as a heading, or at the start of a sentence: `Pair 7`."""
        return Message.capitalised(self.label)

    @property
    def typed_as(self) -> int:
        """Its number on a paper traveller. An individual's partnership uses North's or East's."""
        if self.party is EntrantKind.PAIR_OF_EIGHT and self.start:
            return self.start.table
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
    """One player taking another's place in an entrant, from a round on."""

    round: int
    slot: int
    person: PersonId
    instead_of: PersonId | None


@dataclass(frozen=True)
class EntrantOptions:
    """An entrant's options, such as its handicap, its stratum and whether it is competing.

    A handicap is in percentage points. The `usual` values come from its players. They are kept here
    so that a later change to a member leaves this session alone.
    """

    competing: bool = True
    own_handicap: Fraction | None = None
    own_stratum: Stratum | None = None
    usual_handicap: Fraction = Fraction(0)
    usual_stratum: Stratum = Stratum.A
    directs: bool = False  # One of its players is the director.
    name: str = ""  # Only a team has a name.
    players: tuple[PersonId, ...] = ()  # Only the playing director's own record has these.

    @property
    def handicap(self) -> Fraction:
        return self.usual_handicap if self.own_handicap is None else self.own_handicap

    @property
    def stratum(self) -> Stratum:
        return self.own_stratum or self.usual_stratum
