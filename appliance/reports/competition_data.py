"""Writes the JSON in the competition pages, which `webclient/ladders/playerResults.ts` reads."""

from fractions import Fraction

from pydantic_core import to_json

from appliance.competitions.ladders import two_places
from appliance.competitions.season import Season
from appliance.model.people.person import PersonId

_KEY_LENGTH = 10


def player_key(season: Season, person: PersonId) -> str:
    """Returns the key of a player's page, which is empty for somebody anonymous or erased."""
    return "" if person in season.unnamed else person[:_KEY_LENGTH]


def results(season: Season) -> str:
    """Returns the nights, the players and every result, as compact JSON."""
    history = season.history
    players = sorted(history.by_player, key=lambda each: season.name_sort_key((each,)))
    numbers = {person: index for index, person in enumerate(players)}
    pairs = {who: [numbers[each] for each in who] for who in {f.players for f in history.results}}
    return script_json(
        {
            "nights": [(each.date, each.title) for each in history.nights],
            "players": [
                (player_key(season, each), season.people[each].name, season.is_active((each,)))
                for each in players
            ],
            "results": (
                (
                    night,
                    pairs[who],
                    place,
                    +tied,
                    out_of,
                    percent,
                    won,
                    top and float(two_places(Fraction(top))),
                )
                for night, who, place, tied, out_of, percent, won, _, top, _ in history.results
            ),
        }
    )


def script_json(value: object) -> str:
    """Returns JSON that is escaped so that it cannot end the script element holding it."""
    return to_json(value).decode().replace("<", "\\u003c")
