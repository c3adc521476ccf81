"""The list of every competition, in the order of the index page."""

from collections.abc import Callable, Iterable
from functools import partial

from appliance.competitions import attendance, own_competitions, records, standard
from appliance.competitions.ladders import Ladder
from appliance.competitions.season import Season
from appliance.model.settings.competitions import CompetitionRules, ResultValue

LadderBuilder = Callable[[Season], Ladder]

STANDARD: dict[str, LadderBuilder] = {
    "wilsondecay": partial(standard.leading, worth=ResultValue.WILSONS),
    "ruffdecay": partial(standard.leading, worth=ResultValue.RUFF),
    **{
        letter + whose: partial(maker, pairs=whose == "pair")
        for letter, maker in (
            ("p", standard.percentages),
            ("w", standard.wilsons),
            ("t", standard.podium),
            ("s", standard.sessions),
        )
        for whose in ("play", "pair")
    },
    "beamish": standard.beamish,
    "gray": standard.gray,
    "improvers": standard.improvers,
    "analysis": records.results_by_partner,
    "howyou": records.recent_form,
    "seventy": records.hall_of_fame,
    "allsessions": records.all_sessions,
    "firstplayed": records.first_played,
    "graph": attendance.by_month,
    "yearcompare": attendance.by_year,
    "sitout": attendance.sit_outs,
}


def ladder_builders(own: Iterable[CompetitionRules]) -> dict[str, LadderBuilder]:
    """Returns the function that builds each competition, by the name of its page."""
    return {
        own_competitions.key_of(each): partial(own_competitions.ladder, rules=each) for each in own
    } | STANDARD
