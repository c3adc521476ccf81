"""A scored session with its names: what every upload file and report is written from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from appliance.bridge.records import Record
from appliance.model.access.visibility import deals_are_public
from appliance.model.people.person import Contact, People, Person, PersonId, withholding
from appliance.model.results.entrants import EntrantId, Party
from appliance.model.results.outcomes import Real, Weighted
from appliance.model.results.result import Result
from appliance.model.sessions.rules import Method
from appliance.model.sessions.session import Session
from appliance.model.text import one_line
from appliance.scoring.boards.fields import Field
from appliance.scoring.boards.lone_awards import paired_off
from appliance.scoring.boards.travellers import Line, Traveller
from appliance.scoring.events.combined_ranking import Combined
from appliance.scoring.explanations.match_explanations import titled
from appliance.scoring.figures import signed
from appliance.scoring.rankings import fines
from appliance.scoring.rankings.rankings import Ranking, Scope
from appliance.scoring.sessions.scored_session import Scored, score_session
from appliance.scoring.suspect_results import suspect_in

UNKNOWN = "Unknown"


@dataclass(frozen=True)
class Publication:
    """Leaves out what no file may hold: a board not played, and a pair that played nothing.

    Nor does it give an anonymous member's name, unless it is `confidential`.
    """

    scored: Scored
    everyone: People
    event: Combined | None = None
    confidential: bool = False
    # The club's contact, if that is a private person who has been left out of the session.
    contact_for_ecats: Contact | None = None

    @cached_property
    def people(self) -> People:
        return self.everyone if self.confidential else withholding(self.everyone)

    @property
    def session(self) -> Session:
        return self.scored.session

    @cached_property
    def deals(self) -> dict[int, Record]:
        """Of the boards that were played, once they may be published, unless they look wrong."""
        session = self.scored.session
        if not (session.deals and deals_are_public(session)):
            return {}
        sound = session.boards_played - suspect_in(session)
        return {n: Record.of(n, e.deal, e.makeable) for n, e in session.deals.items() if n in sound}

    def withholds(self, person: PersonId | None) -> bool:
        return person is not None and self.people[person] is not self.everyone[person]

    @cached_property
    def rankings(self) -> list[Ranking]:
        return who_played(self.scored.rankings)

    @cached_property
    def other_rankings(self) -> list[Ranking]:
        return who_played(self.scored.other_rankings)

    @cached_property
    def whole_room(self) -> list[Ranking]:
        """For a format that holds only one ranking, or one for each direction."""
        apart = len({each.name for each in self.rankings}) > 1
        return who_played(self.scored.overall()) if apart else self.rankings

    @cached_property
    def at_matchpoints(self) -> Scored:
        method = Method.MATCHPOINTS
        return self.scored if self.scored.method is method else score_session(self.session, method)

    def travellers(self, field: Field) -> list[Traveller]:
        """Their lines are in order of group, and then of North-South pair number."""
        ordered = (
            replace(each, lines=sorted((x for x in each.lines if x.result.counts), key=self._order))
            for each in field.travellers.values()
        )
        return [each for each in ordered if each.lines]

    def for_upload(self, traveller: Traveller) -> list[Line]:
        """Each line has two scores, and no pair is on two lines."""
        return sorted(paired_off(traveller.lines, self.session), key=self._order)

    @cached_property
    def lines(self) -> dict[int, list[Line]]:
        """As they are uploaded: by board, whichever field they are in."""
        boards: dict[int, list[Line]] = {}
        for competition in self.scored.contested:
            for traveller in self.travellers(competition.field):
                boards.setdefault(traveller.board, []).extend(self.for_upload(traveller))
        return dict(sorted(boards.items()))

    @cached_property
    def awards_with_no_line(self) -> list[str]:
        """`pair 3 on board 7`, for each award to one pair that no upload's traveller can hold."""
        return [
            f"pair {self.number(pair)} on board {traveller.board}"
            for competition in self.scored.contested
            for traveller in self.travellers(competition.field)
            for line in traveller.lines
            if line.result.one_sided
            for pair in line.result.scorers
            if not any(pair in each.result.scorers for each in self.lines[traveller.board])
        ]

    def every_line(self) -> Iterator[Line]:
        return (line for lines in self.lines.values() for line in lines)

    @property
    def last_board(self) -> int:
        return max(self.lines, default=0)

    def title(self, entrant: EntrantId) -> str:
        """`Pair 3`, or `Team 3, Oaks`."""
        return titled(self.session, entrant)

    def by_board(self, entrant: EntrantId) -> dict[int, Fraction]:
        field, whole = self.scored.field_of[entrant], self.session.entrants[entrant]
        own = whole.members if whole.party is Party.TEAM else (entrant,)
        return {on.board: figure for each in own for figure, on in field.earned.get(each, ())}

    def number(self, entrant: EntrantId) -> str:
        return self.session.entrants[entrant].number

    def where(self, line: Line) -> str:
        """`board 3 (pairs 1 and 11)`."""
        result, noun = line.result, self.session.rules.contest.noun
        ns, ew = self.number(result.ns), self.number(result.ew)
        return f"board {result.board} ({noun}s {ns} and {ew})"

    def players(self, entrant: EntrantId) -> list[Person | None]:
        return self.session.players(entrant, self.people)

    def names(self, entrant: EntrantId) -> list[str]:
        return [one_line(each.name) if each else UNKNOWN for each in self.players(entrant)]

    def remarks(self, ranking: Ranking, entrant: EntrantId) -> list[str]:
        """As on a screen, and any substitute."""
        said = remarks(self.session, ranking, entrant)
        for each in self.session.section_of[entrant].substitutions(entrant):
            instead = f" for {self.people[each.instead_of].name}" if each.instead_of else ""
            said.append(f"{self.people[each.person].name} played{instead} from round {each.round}")
        return said

    def _order(self, line: Line) -> tuple[int, list[str]]:
        return line.group, number_order(self.number(line.result.ns))


def who_played(rankings: list[Ranking]) -> list[Ranking]:
    kept = (
        replace(
            each,
            standings=tuple(
                row for row in each.standings if row.total.boards or row.total.comparable
            ),
        )
        for each in rankings
    )
    return [each for each in kept if each.standings]


def remarks(session: Session, ranking: Ranking, entrant: EntrantId) -> list[str]:
    """What goes under a pair's names."""
    if ranking.scope is Scope.HANDICAP:
        return [f"Handicap {signed(session.terms(entrant).handicap)}"]
    unit, given = ranking.standings[0].total.unit, session.adjustments(entrant).values()
    return [fines.described(fines.restated(each, unit, session.rules.contest)) for each in given]


def one_outcome(result: Result) -> Real | None:
    """For a format with room for only one: North-South's heaviest part, or else East-West's."""
    for outcome in (result.ns_outcome, result.ew_outcome):
        if isinstance(outcome, Weighted):
            return outcome.heaviest
        if isinstance(outcome, Real):
            return outcome
    return None


def number_order(number: str) -> list[str]:
    """Sorts pair numbers, which are text, so that 2 comes before 10."""
    return [part.zfill(9) for part in re.findall(r"\d+|\D+", number)]
