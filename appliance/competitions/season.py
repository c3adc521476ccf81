"""The club's results as they stood on a day, with what is needed to list them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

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
from appliance.model.people.person import People, Person, PersonId
from appliance.model.settings.competitions import (
    CompetitionRules,
    CompetitionSettings,
    ResultValue,
    Summing,
)
from appliance.model.text import folded

Columns = dict[str, Callable[[LadderTally], LadderCell]]


@dataclass(frozen=True)
class Season:
    """The results, people and settings from which ladders are built for one day."""

    history: ResultsHistory
    people: People  # These have their names as they may be published.
    programme: CompetitionSettings = CompetitionSettings()
    inactive: frozenset[PersonId] = frozenset()
    unnamed: frozenset[PersonId] = frozenset()  # These people are anonymous or erased.

    def named(self, who: Players) -> list[Person]:
        """Returns those players, sorted by surname and then forename."""
        return [self.people[each] for each in sorted(who, key=self._sorting.__getitem__)]

    def name_sort_key(self, who: Players) -> list[str]:
        """Returns a key that sorts players or pairs by name."""
        return sorted([self._sorting[each] for each in who])

    def is_active(self, who: Players) -> bool:
        """Whether any of those players is active, or the club lists inactive players too."""
        return self.programme.list_inactive or not self.inactive.issuperset(who)

    def tallies(self, recipe: CompetitionRules) -> list[LadderTally]:
        """Returns every player's or pair's tally for a recipe. The answer is cached."""
        if recipe not in self._tallied:
            self._tallied[recipe] = tallies.tallies(recipe, self.history, self.programme.decay_days)
        return self._tallied[recipe]

    def ladder(
        self,
        heading: LadderHeading,
        recipe: CompetitionRules,
        listed: Iterable[LadderTally],
        value: str,
        columns: Columns,
        *,
        exact: bool = False,
    ) -> Ladder:
        """Builds a ladder from the `listed` tallies.

        Rows tie if they show the same figure, unless the order is to be `exact`.
        """
        rows = []
        for each in listed:
            shown = _shown(recipe, each.figure, whole=recipe.summing not in _AVERAGES)
            cells = tuple(cell(each) for cell in columns.values())
            row = LadderRow(each.who, shown, cells, each.qualified, self._counted(recipe, each))
            rows.append((each.figure if exact else shown, row))
        return Ladder(
            heading,
            "Pair" if recipe.pairs else "Player",
            value,
            tuple(columns),
            rank_rows(rows, self.name_sort_key),
            dates=recipe.period.dates_on(self.history.until),
        )

    def _counted(self, recipe: CompetitionRules, tally: LadderTally) -> tuple[CountedResult, ...]:
        """Returns the results behind a tally, or nothing if every result simply counts."""
        decaying = recipe.summing is Summing.DECAYING
        if not (recipe.best or recipe.most_with_one or decaying):
            return ()
        fades = decaying and recipe.worth in (
            ResultValue.WILSONS,
            ResultValue.RUFF,
            ResultValue.MASTERPOINTS,
        )
        return tuple(
            CountedResult(
                self.history.date_of(finish),
                Decimal(int(value)).scaleb(-2)
                if recipe.worth.is_percent
                else _shown(recipe, Fraction(value), whole=True),
                None if recipe.pairs else finish.partner_of(tally.who[0]),
                getattr(finish, recipe.worth) if fades else None,
            )
            for value, finish in (reversed(tally.counted) if fades else tally.counted)
        )

    @cached_property
    def _tallied(self) -> dict[CompetitionRules, list[LadderTally]]:
        return {}

    @cached_property
    def _sorting(self) -> dict[PersonId, str]:
        people = {each: self.people[each] for each in self.history.by_player}
        return {id: f"{folded(p.surname)}\0{folded(p.forename)}\0{id}" for id, p in people.items()}


_AVERAGES = (Summing.AVERAGE, Summing.PADDED)


def _shown(recipe: CompetitionRules, figure: Fraction, whole: bool) -> int | Decimal:
    fractional = recipe.worth.is_percent or recipe.worth is ResultValue.PODIUM
    return int(figure) if whole and not fractional else two_places(figure)
