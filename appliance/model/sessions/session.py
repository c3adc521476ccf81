"""A session and its sections."""

import datetime
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from appliance.bridge.deals import Deal
from appliance.bridge.makeable import Makeable
from appliance.bridge.opening_leads import OpeningLeads
from appliance.bridge.table_record import TableRecord
from appliance.messages import Message
from appliance.model.people.person import People, Person, PersonId
from appliance.model.results.deals import Bidding, DealtBoard, HiddenDeal
from appliance.model.results.entrants import (
    Entrant,
    EntrantId,
    EntrantKind,
    EntrantOptions,
    LineUp,
    Substitution,
)
from appliance.model.results.fines_and_fouls import Adjustment, Fouling
from appliance.model.results.flags_and_calls import NO_FLAGS, DirectorCall, PlayFlags
from appliance.model.results.imported_standings import PublishedStandings
from appliance.model.results.outcomes import NotPlayed
from appliance.model.results.recording import Recording
from appliance.model.results.result import PlayKey, Result, Slot, board_of, pairs_seated
from appliance.model.results.scoring_methods import Unit
from appliance.model.schedule.matches import MatchRuling
from appliance.model.schedule.plan import Layout, Sitting
from appliance.model.sessions.rules import Conventions, Rules

UNDATED = datetime.date.min  # This is the date of a session whose file gives none.
_USUAL_TERMS = EntrantOptions()


class Source(StrEnum):
    """Where a session came from."""

    HERE = "here"
    COPY = "copy"  # It came from another Trickbox, in a session file.
    KBS = "kbs"  # KBS does not record who sat in which seat.
    USEBIO = "usebio"

    @property
    def is_history(self) -> bool:
        """Whether the session was imported from another program."""
        return self in (Source.KBS, Source.USEBIO)


@dataclass(frozen=True)
class Details:
    """A session's title, date and officials, and what it counts towards."""

    title: str
    date: datetime.date
    suffix: str = ""  # This tells two sessions on one day apart.
    director: str = ""
    scorer: str = ""
    ecats_session: int | None = None
    practice: bool = False  # A practice session counts for nothing.
    in_competitions: bool = True

    @property
    def key(self) -> str:
        """The session's name in files and commands: `YYYYMMDD` or `YYYYMMDD_suffix`."""
        day = self.date.isoformat().replace("-", "")
        return f"{day}_{self.suffix}" if self.suffix else day


@dataclass(frozen=True)
class ClubDetails:
    """What upload files say about the club. ECATS knows a club by its name and telephone."""

    name: str = ""
    national_id: str = ""
    bridgewebs_code: str = ""
    ecats_name: str = ""  # This is set where ECATS knows the club by another name.
    town: str = ""
    county: str = ""
    country: str = ""
    contact_name: str = ""
    contact_phone: str = ""
    contact_email: str = ""
    publish_contracts: bool = True  # Contracts are shown in the reports and the Bridgewebs file.


def line_up_key(entrant: EntrantId, from_round: int = 1) -> str:
    return f"{entrant}/{from_round}"


@dataclass(frozen=True)
class Section:
    """One section of a session: its layout, and the current value of each of its records."""

    id: str
    label: str = "A"
    layout: Layout = field(default_factory=Layout)
    line_ups: Mapping[str, LineUp] = field(default_factory=dict)  # The key is a `line_up_key`.
    results: Mapping[PlayKey, Result] = field(default_factory=dict)
    foulings: Mapping[str, Fouling] = field(default_factory=dict)  # The key is a board number.
    adjustments: Mapping[str, Adjustment] = field(default_factory=dict)
    terms: Mapping[EntrantId, EntrantOptions] = field(default_factory=dict)
    marks: Mapping[PlayKey, PlayFlags] = field(default_factory=dict)
    calls: Mapping[str, DirectorCall] = field(default_factory=dict)  # The key is a table number.
    # The first section has the deals of every section.
    deals: Mapping[str, DealtBoard] = field(default_factory=dict)
    auctions: Mapping[PlayKey, Bidding] = field(default_factory=dict)
    recordings: Mapping[PlayKey, Recording] = field(default_factory=dict)
    # There is at most one of these, in the first section.
    published: Mapping[str, PublishedStandings] = field(default_factory=dict)
    # The key is `Match.key`.
    match_rulings: Mapping[str, MatchRuling] = field(default_factory=dict)

    def people_of(self, entrant: EntrantId) -> tuple[PersonId | None, ...]:
        """Returns who started in each of the entrant's slots, with None for a player not yet named.

        A team has its four, and then anybody who came in later.
        """
        if line_up := self.line_ups.get(line_up_key(entrant)):
            return line_up.people
        whole = self.layout.by_id[entrant]
        if not whole.members:
            return (None,) * whole.slots
        people = [person for each in whole.members for person in self.people_of(each)]
        if whole.party is EntrantKind.TEAM:
            people += [made.person for each in whole.members for made in self.substitutions(each)]
        return tuple(p for at, p in enumerate(people) if p is None or p not in people[:at])

    def people_in(self, pair: EntrantId, round: int) -> tuple[PersonId | None, ...]:
        """Returns who sits for a pair in that round."""
        if members := self.layout.by_id[pair].members:
            return tuple(person for each in members for person in self.people_in(each, round))
        people = list(self.people_of(pair))
        for each in self.substitutions(pair):
            if each.round <= round:
                people[each.slot] = each.person
        return tuple(people)

    def line_up_slot(self, slot: Slot) -> Slot:
        """Returns the line-up slot that names that player.

        It differs from `slot` only for a partnership in an individual.
        """
        entrant = self.layout.by_id[slot.entrant]
        if entrant.party is EntrantKind.PARTNERS and slot.player in range(entrant.slots):
            return Slot(entrant.members[slot.player], 0)
        return slot

    @cached_property
    def later_line_ups(self) -> list[LineUp]:
        """The line-ups that begin after round 1, which bring in substitutes."""
        return [each for each in self.line_ups.values() if each.from_round > 1]

    def substitutions(self, entrant: EntrantId) -> list[Substitution]:
        """Returns an entrant's substitutions, in the order that they happened."""
        later = (each for each in self.later_line_ups if each.entrant == entrant)
        sitting, made = list(self.people_of(entrant)), []
        for line_up in sorted(later, key=lambda each: each.from_round):
            for slot, person in enumerate(line_up.people):
                if person and person != sitting[slot]:
                    made.append(Substitution(line_up.from_round, slot, person, sitting[slot]))
                    sitting[slot] = person
        return made

    def flags_on(self, play: PlayKey) -> PlayFlags:
        return self.marks.get(play, NO_FLAGS)

    def table_record(self, result: Result, deal: Deal | None) -> TableRecord | None:
        """Returns a result's auction and play, as far as they agree with it and with that deal.

        An auction that the table typed afterwards takes the place of the one that was recorded.
        After a board was fouled the table held other cards, so the deal is then left aside.
        """
        bidding, recording = self.auctions.get(result.key), self.recordings.get(result.key)
        typed = bidding.table_record(result.ns_outcome) if bidding else None
        if not (recording and recording.ends_in(result.ns_outcome)):
            return typed
        recording = recording.with_calls(typed) if typed else recording
        as_dealt = result.key not in self.groups
        return recording.table_record(result.ns_outcome, deal if as_dealt else None)

    def seating(self, sitting: Sitting, board: int) -> tuple[EntrantId, EntrantId]:
        """Returns the pairs that really sat, or are sitting, North-South and East-West."""
        play, (ns, ew) = sitting.plays[board], sitting.entrants
        really = self.results[play].ns if play in self.results else self.flags_on(play).ns
        return (ew, ns) if really == ew else (ns, ew)

    def line(self, play: PlayKey) -> Result | None:
        """Returns a play's result or, for one that is due, a line with no scores on it yet."""
        if not self.is_due(play):
            return self.results.get(play)
        at, board = self.due[play], board_of(play)
        seats = pairs_seated(*self.seating(at, board))
        return Result(board, seats, NotPlayed(), NotPlayed(), at.round, at.table)

    def line_of(self, entrant: EntrantId, board: int) -> Result | None:
        """Returns the result that gives a pair its score on a board, if any."""
        lines = (each for each in self.results.values() if each.board == board)
        return next((each for each in lines if entrant in each.scorers), None)

    def play_of(self, entrant: EntrantId, board: int) -> PlayKey | None:
        """Returns the play in which a pair has had a board, or is to have it."""
        if line := self.line_of(entrant, board):
            return line.key
        planned = self.layout.plays.items()
        return next(
            (p for p, at in planned if entrant in at.entrants and board_of(p) == board), None
        )

    def is_due(self, play: PlayKey) -> bool:
        """Whether a play of the plan is still wanted: neither pair has a score on the board."""
        sitting = self.layout.plays.get(play)
        if sitting is None or play in self.results:
            return False
        scored = self._scores_outside_plan
        return not (scored and any((board_of(play), pair) in scored for pair in sitting.entrants))

    @cached_property
    def due(self) -> dict[PlayKey, Sitting]:
        """Every play that is still wanted. To ask about one, `is_due` is much quicker."""
        return {play: at for play, at in self.layout.plays.items() if self.is_due(play)}

    @cached_property
    def _scores_outside_plan(self) -> set[tuple[int, EntrantId]]:
        """Each board and pair that has a score from a play that the plan does not have."""
        outside = (self.results[play] for play in self.results.keys() - self.layout.plays.keys())
        return {(each.board, pair) for each in outside for pair in each.scorers}

    @cached_property
    def queried(self) -> list[Result]:
        """The lines that wait for a ruling or an appeal, by board."""
        lines = (self.line(play) for play, flags in self.marks.items() if flags.query)
        return sorted(filter(None, lines), key=lambda line: line.board)

    @cached_property
    def groups(self) -> dict[PlayKey, int]:
        """The group of each play of a fouled board that is not in the first group."""
        return {play: n for each in self.foulings.values() for play, n in each.groups.items()}

    @cached_property
    def boards(self) -> set[int]:
        """The boards in the movement, and any others that have a result."""
        planned = {board for each in self.layout.sittings for board in each.boards}
        planned.update(range(1, self.layout.paper_boards + 1))
        return planned | {each.board for each in self.results.values()}

    @cached_property
    def have_played(self) -> dict[int, set[EntrantId]]:
        """The entrants that have held the cards of each board. An average does not count."""
        played: dict[int, set[EntrantId]] = defaultdict(set)
        for result in self.results.values():
            if result.played:
                played[result.board].update(self._present(result))
        return dict(played)

    @cached_property
    def last_round_played(self) -> dict[EntrantId, int]:
        played = (r for r in self.results.values() if r.played)
        return {
            entrant: result.round or 0
            for result in sorted(played, key=lambda result: result.round or 0)
            for entrant in self._present(result)
        }

    def _present(self, result: Result) -> tuple[EntrantId, ...]:
        pairs, known = (result.ns, result.ew), self.layout.by_id
        if not self.layout.groups:
            return pairs
        return (*pairs, *(player for each in pairs for player in known[each].members))


@dataclass(frozen=True)
class Session:
    """One session of bridge: its details, its rules and its sections.

    Table numbers, and pair numbers, run through the whole room without repeating.
    """

    id: str
    details: Details
    club: ClubDetails
    sections: tuple[Section, ...]
    rules: Rules = Rules()
    closed: bool = False
    conventions: Conventions = Conventions()
    event: str = ""  # This is the id of its event.
    # This applies after the finish. It is None until the director says.
    withhold_deals: bool | None = None
    solved: Mapping[Deal, Makeable] = field(default_factory=dict)
    source: Source = Source.HERE
    hidden_deals: Mapping[int, HiddenDeal] = field(default_factory=dict)  # A masked copy has these.
    solved_leads: Mapping[Deal, OpeningLeads] = field(default_factory=dict)

    @cached_property
    def published(self) -> PublishedStandings | None:
        """The standings that it was imported with, while they stand.

        A pair that is not competing has no place in them, although USEBIO lists it as last.
        """
        published = self.sections[0].published.get("") if self.sections else None
        terms = (each for section in self.sections for each in section.terms.items())
        return published and published.without_places({id for id, e in terms if not e.competing})

    @property
    def method_words(self) -> Message:
        """The scoring method in words. A file does not say which scale gave its published VPs."""
        if self._has_published_vps:
            return Message("Victory points, as published")
        return self.rules.kind.method_words(self.rules.method, self.rules.matches)

    @property
    def scoring_words(self) -> Message:
        """The heading that says how the session was scored, with its kind of event."""
        if self._has_published_vps:
            return Message("{kind}. {method}", kind=self.rules.kind.name, method=self.method_words)
        return self.rules.words

    @property
    def _has_published_vps(self) -> bool:
        return bool(self.published) and self.rules.unit is Unit.VPS

    @cached_property
    def deals(self) -> dict[int, DealtBoard]:
        """The deals by board, in order. DDS supplies what a file's own makeable table lacks."""
        deals = {int(b): each for section in self.sections[:1] for b, each in section.deals.items()}
        return {
            board: each
            if each.makeable and each.makeable.exact
            else replace(each, makeable=self.solved.get(each.deal, each.makeable))
            for board, each in sorted(deals.items())
        }

    def cards_of(self, board: int) -> Deal | None:
        """Returns one board's deal, if it has one.

        This is far less work than `deals`, for a session that is about to change again.
        """
        dealt = self.sections[0].deals.get(str(board))
        return dealt.deal if dealt else None

    def opening_leads(self, board: int) -> OpeningLeads | None:
        """Returns what is known of a board's opening leads. It is None if the cards are hidden."""
        deal = self.cards_of(board)
        return self.solved_leads.get(deal) if deal else None

    def table_record(self, result: Result) -> TableRecord | None:
        """Returns the auction and play at a result's table, as far as they agree with the result.

        The play gives the cards away. So show it only to somebody who may see the board's deal,
        even if no deal has been loaded.
        """
        return self.section_of[result.ns].table_record(result, self.cards_of(result.board))

    @property
    def boards(self) -> set[int]:
        return {board for section in self.sections for board in section.boards}

    @property
    def boards_played(self) -> set[int]:
        return {board for section in self.sections for board in section.have_played}

    @property
    def undealt(self) -> list[int]:
        """The boards with no deal, if others have one."""
        dealt = self.deals.keys() | self.hidden_deals.keys()
        return sorted(self.boards - dealt) if dealt else []

    @property
    def has_hidden_results(self) -> bool:
        return any(each.hidden for each in self.results)

    @cached_property
    def entrants(self) -> dict[EntrantId, Entrant]:
        return {id: each for section in self.sections for id, each in section.layout.by_id.items()}

    @property
    def listed(self) -> list[Entrant]:
        """The entrants that have line-ups. Each player is in one of them."""
        return [each for section in self.sections for each in section.layout.entrants]

    @property
    def contestants(self) -> list[Entrant]:
        return [each for section in self.sections for each in section.layout.contestants]

    @property
    def results(self) -> list[Result]:
        return [result for section in self.sections for result in section.results.values()]

    @cached_property
    def section_of(self) -> dict[EntrantId, Section]:
        return {entrant: each for each in self.sections for entrant in each.layout.by_id}

    @cached_property
    def section_at(self) -> dict[int, Section]:
        """The section that each table is in."""
        return {table: each for each in self.sections for table in each.layout.tables}

    def people_of(self, entrant: EntrantId) -> tuple[PersonId | None, ...]:
        return self.section_of[entrant].people_of(entrant)

    def players(self, entrant: EntrantId, people: People) -> list[Person | None]:
        """Returns the entrant's players, with None for one not yet named."""
        return [people[person] if person else None for person in self.people_of(entrant)]

    def terms(self, entrant: EntrantId) -> EntrantOptions:
        return self.section_of[entrant].terms.get(entrant, _USUAL_TERMS)

    def adjustments(self, entrant: EntrantId) -> dict[str, Adjustment]:
        every = self.section_of[entrant].adjustments
        return {id: each for id, each in every.items() if each.entrant == entrant}
