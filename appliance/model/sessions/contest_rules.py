"""Which rules a teams, Swiss or individual event can have."""

from dataclasses import replace

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.sessions.rules import Contest, Handicaps, MatchScoring, Method, Rules

_MOST_FOR_A_MATCH = 500


def checked_for_contest(rules: Rules, field: str = "method") -> Rules:
    """Checks the rules against their kind of event, and resets those that do not apply."""
    contest = rules.contest
    if not 0 <= rules.match_award <= _MOST_FOR_A_MATCH:
        raise InvalidError(
            Message(
                "The masterpoints for a match are from 0 to {most_for_a_match}.",
                most_for_a_match=_MOST_FOR_A_MATCH,
            ),
            field="match_award",
        )
    if contest.has_matches and (rules.handicaps is not Handicaps.OFF or rules.stratified):
        raise InvalidError(
            Message("{contest} has no handicaps or strata.", contest=contest.words), field=field
        )
    if contest is Contest.SWISS_PAIRS and rules.method is not Method.MATCHPOINTS:
        raise InvalidError(Message("Swiss pairs is scored at matchpoints."), field=field)
    if not contest.of_teams and rules.method is Method.AGGREGATE:
        raise InvalidError(
            Message("Aggregate is only for pairs that keep their direction."), field=field
        )
    own = contest.of_teams and rules.matches is MatchScoring.OWN
    table = " ".join(map(str, rules.vp_margins)) if own else ""
    method = Method.MATCHPOINTS if contest.of_teams else rules.method
    return replace(rules, method=method, winners=None, vp_table=table)
