"""Scores an individual, where each player takes the figure of the partnership they sat in."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from appliance.bridge.seats import Side
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import Artificial
from appliance.model.results.scoring_methods import Method
from appliance.model.sessions.rules import Conventions
from appliance.model.sessions.section import Section
from appliance.scoring.boards import averages
from appliance.scoring.boards.fields import Earnings, Field, artificial_for, form_of, score_field
from appliance.scoring.boards.travellers import Traveller


def score_players(section: Section, method: Method, conventions: Conventions) -> Field:
    """Scores an individual's boards, and gives each figure to both partners.

    A traveller shows an average at face value. Each partner's own form may then lift or lower it.
    """
    field = score_field((section,), method, conventions, by_form=False)
    earned: Earnings = defaultdict(list)
    owed: list[tuple[EntrantId, Artificial, Traveller]] = []
    for traveller in field.travellers.values():
        for line in traveller.lines:
            for side in Side:
                if (figure := line.figure(side)) is None:
                    continue
                scores = line.result.scores(side)
                real = scores and traveller.comparisons[side, line.group].figure(scores) is not None
                for player in section.layout.plays_for(line.result.entrant(side)):
                    if real:
                        earned[player].append((figure, traveller))
                    elif award := artificial_for(line, side):
                        owed.append((player, award, traveller))
    forms = {player: form_of(earned[player], method.unit) for player, _, _ in owed}
    for player, award, traveller in owed:
        level = averages.value_given_form(award, forms[player], method.unit, conventions)
        scale = traveller.top if method is Method.MATCHPOINTS else Fraction(1)
        earned[player].append((level * scale, traveller))
    form = {(who, on.board): each for who, _, on in owed if (each := forms[who]) is not None}
    return replace(field, earned={**field.earned, **earned}, form=form)
