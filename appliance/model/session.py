"""A session and its sections."""

import datetime
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from appliance.model.entrants import Entrant, EntrantId, LineUp
from appliance.model.people import People, Person, PersonId
from appliance.model.plan import Layout
from appliance.model.results import PlayKey, Result

UNDATED = datetime.date.min  # for a file that gives no date


class Method(StrEnum):
    MATCHPOINTS = "matchpoints"


@dataclass(frozen=True)
class Rules:
    """How a session is scored, and what the club wanted of it."""

    method: Method = Method.MATCHPOINTS
    boards: int = 24  # about how many each pair should play
    winners: int | None = None  # None leaves it to the movement


@dataclass(frozen=True)
class Details:
    title: str
    date: datetime.date
    suffix: str = ""  # tells two sessions on one day apart
    director: str = ""
    scorer: str = ""
    ecats_session: int | None = None

    @property
    def key(self) -> str:
        """`YYYYMMDD` or `YYYYMMDD_suffix`: names the session in files and commands."""
        day = self.date.isoformat().replace("-", "")
        return f"{day}_{self.suffix}" if self.suffix else day


@dataclass(frozen=True)
class ClubDetails:
    """What upload files say about the club. ECATS knows a club by its name and telephone."""

    name: str = ""
    national_id: str = ""
    bridgewebs_code: str = ""
    ecats_name: str = ""  # where ECATS knows the club by another name
    town: str = ""
    county: str = ""
    country: str = ""
    contact_name: str = ""
    contact_phone: str = ""
    contact_email: str = ""
    publish_contracts: bool = True  # in the reports and the Bridgewebs file


@dataclass(frozen=True)
class Section:
    id: str
    label: str = "A"
    layout: Layout = field(default_factory=Layout)
    line_ups: Mapping[tuple[EntrantId, int], LineUp] = field(default_factory=dict)  # by from_round
    results: Mapping[PlayKey, Result] = field(default_factory=dict)

    def people_of(self, entrant: EntrantId) -> tuple[PersonId | None, ...]:
        """Who started in each of the entrant's slots, with None for a player not yet named."""
        line_up = self.line_ups.get((entrant, 1))
        return line_up.people if line_up else (None,) * self.layout.by_id[entrant].slots

    @cached_property
    def have_played(self) -> dict[int, set[EntrantId]]:
        """For each board, the entrants that have held its cards. An average does not count."""
        played: dict[int, set[EntrantId]] = defaultdict(set)
        for result in self.results.values():
            if result.points is not None:
                played[result.board].update((result.ns, result.ew))
        return dict(played)

    @cached_property
    def last_round_played(self) -> dict[EntrantId, int]:
        played = (r for r in self.results.values() if r.points is not None)
        return {
            entrant: result.round or 0
            for result in sorted(played, key=lambda result: result.round or 0)
            for entrant in (result.ns, result.ew)
        }


@dataclass(frozen=True)
class Session:
    id: str
    details: Details
    club: ClubDetails
    sections: tuple[Section, ...]
    rules: Rules = Rules()
    closed: bool = False

    @cached_property
    def entrants(self) -> dict[EntrantId, Entrant]:
        return {each.id: each for section in self.sections for each in section.layout.entrants}

    @property
    def results(self) -> list[Result]:
        return [result for section in self.sections for result in section.results.values()]

    def players(self, entrant: EntrantId, people: People) -> list[Person | None]:
        """The entrant's players, with None for one not yet named."""
        section = next(each for each in self.sections if entrant in each.layout.by_id)
        return [people[person] if person else None for person in section.people_of(entrant)]
