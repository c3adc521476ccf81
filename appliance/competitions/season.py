"""The club's results as they stood on a day, with what is needed to list them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from appliance.competitions import tallies
from appliance.competitions.ladders import (
    CountedResult,
    Ladder,
    LadderCell,
    LadderHeading,
    LadderRow,
    rank_rows,
    two_places,
)
from appliance.competitions.results_history import Players, ResultsHistory
from appliance.competitions.tallies import LadderTally
from appliance.messages import Message
from appliance.model.people.person import People, Person, PersonId
from appliance.model.settings.competitions import (
    CompetitionRules,
    CompetitionSettings,
    ResultValue,
    Summing,
)
from appliance.model.text import folded


class LadderColumn(NamedTuple):
    """A column of a ladder: its heading, and the function that fills in each row's cell."""

    heading: Message
    cell: Callable[[LadderTally], LadderCell]


@dataclass(frozen=True)
class Season:
    """The results, people and settings from which ladders are built for one day."""

    history: ResultsHistory
    people: People  # These have their names as they may be published.
    settings: CompetitionSettings = CompetitionSettings()
    inactive: frozenset[PersonId] = frozenset()
    unnamed: frozenset[PersonId] = frozenset()  # These people are anonymous or erased.

    def people_by_name(self, who: Players) -> list[Person]:
        """Returns those players, sorted by surname and then forename."""
        return [self.people[each] for each in sorted(who, key=self._sorting.__getitem__)]

    def name_sort_key(self, who: Players) -> list[str]:
        """Returns a key that sorts players or pairs by name."""
        return sorted([self._sorting[each] for each in who])

    def is_active(self, who: Players) -> bool:
        """Whether any of those players is active, or the club lists inactive players too."""
        return self.settings.list_inactive or not self.inactive.issuperset(who)

    def tallies(self, rules: CompetitionRules) -> list[LadderTally]:
        """Returns every player's or pair's tally under these rules. The answer is cached."""
        if rules not in self._tallied:
            self._tallied[rules] = tallies.tallies(rules, self.history, self.settings.decay_days)
        return self._tallied[rules]

    def ladder(
        self,
        heading: LadderHeading,
        rules: CompetitionRules,
        listed: Iterable[LadderTally],
        value: Message,
        columns: Sequence[LadderColumn],
        *,
        exact: bool = False,
    ) -> Ladder:
        """Builds a ladder from the `listed` tallies.

        Rows tie if they show the same figure, unless the order is to be `exact`.
        """
        rows = []
        for each in listed:
            shown = _shown(rules, each.figure, whole=not tallies.is_average(rules))
            cells = tuple(column.cell(each) for column in columns)
            row = LadderRow(each.who, shown, cells, each.qualified, self._counted(rules, each))
            rows.append((each.figure if exact else shown, row))
        return Ladder(
            heading,
            Message("Pair") if rules.pairs else Message("Player"),
            value,
            tuple(column.heading for column in columns),
            rank_rows(rows, self.name_sort_key),
            dates=rules.period.dates_on(self.history.until),
        )

    def _counted(self, rules: CompetitionRules, tally: LadderTally) -> tuple[CountedResult, ...]:
        """Returns the results behind a tally, or nothing if every result simply counts."""
        decaying = rules.summing is Summing.DECAYING
        if not (rules.best or rules.most_with_one or decaying):
            return ()
        undecayed = tallies.WHOLE_POINTS.get(rules.worth) if decaying else None
        return tuple(
            CountedResult(
                self.history.date_of(result),
                Decimal(int(value)).scaleb(-2)
                if rules.worth.is_percent
                else _shown(rules, Fraction(value), whole=True),
                None if rules.pairs else result.partner_of(tally.who[0]),
                undecayed(result) if undecayed else None,
            )
            for value, result in (reversed(tally.counted) if undecayed else tally.counted)
        )

    @cached_property
    def _tallied(self) -> dict[CompetitionRules, list[LadderTally]]:
        return {}

    @cached_property
    def _sorting(self) -> dict[PersonId, str]:
        people = {each: self.people[each] for each in self.history.by_player}
        return {id: f"{folded(p.surname)}\0{folded(p.forename)}\0{id}" for id, p in people.items()}


def _shown(rules: CompetitionRules, figure: Fraction, whole: bool) -> int | Decimal:
    fractional = rules.worth.is_percent or rules.worth is ResultValue.PODIUM
    return int(figure) if whole and not fractional else two_places(figure)
