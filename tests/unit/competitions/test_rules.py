"""The rules by which competitions choose results and award points."""

import datetime
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.competitions import catalogue, own_competitions, points
from appliance.competitions.results_history import Placing, ResultsHistory, SessionStandings
from appliance.competitions.season import Season
from appliance.model.people.person import Person
from appliance.model.settings.competitions import (
    CompetitionRules,
    CompetitionSettings,
    Period,
    ResultValue,
    Span,
    Summing,
)

PEOPLE = {each: Person(each, each, each) for each in "ABCDEFGH"}
day = datetime.date.fromisoformat


def night(date, title="Pairs", sides="", **percents):
    """Each keyword is a pair of players, one letter each."""
    rows = [
        Placing(
            tuple(pair),
            0,
            side,
            1 + sum(p > percent for p in percents.values()),
            round(100 * percent),
            24,
            None,
            None,
        )
        for (pair, percent), side in zip(
            percents.items(), sides.split() or [None] * len(percents), strict=True
        )
    ]
    return SessionStandings(day(date) if isinstance(date, str) else date, title, rows)


def season(*nights, until=None, **programme):
    return Season(
        ResultsHistory(nights, day(until) if until else nights[-1].date),
        PEOPLE,
        CompetitionSettings(**programme),
    )


def weekly(start, results):
    return [
        night(day(start) + datetime.timedelta(weeks=n), **each) for n, each in enumerate(results)
    ]


def rows(ladder):
    return {"".join(each.who) or each.label: (each.value, *each.cells) for each in ladder.rows}


@pytest.mark.parametrize(
    ("pairs", "boards", "winners", "scale"),
    [
        (11, 24, 1, (24, 18, 12, 6)),
        (8, 17, 1, (12, 6)),
        (8, 35, 1, (18, 12, 6)),
        (8, 36, 1, (24, 18, 12, 6)),
        (14, 18, 2, (30, 20, 10)),
        (9, 24, 2, ()),
    ],
)
def test_the_scale_of_wilsons(pairs, boards, winners, scale):
    assert points.wilson_scale(pairs, boards, winners) == scale


def test_ties_share_rounding_down_with_at_least_six():
    earned = points.by_place((1, 2, 2, 4, 4, 4, 7, 7), (25, 18, 13, 6))
    assert [earned[each].wilsons for each in (1, 2, 4, 7)] == [25, 15, 6, 0]


@given(st.lists(st.integers(0, 5), min_size=3, max_size=12))
def test_every_ruff_and_podium_point_is_given_out(scores):
    places = tuple(sorted(1 + sum(other > each for other in scores) for each in scores))
    earned = [points.by_place(places, ())[each] for each in places]
    assert sum(each.ruff for each in earned) == len(places) * (len(places) - 1)
    assert sum(each.podium for each in earned) == 6


@pytest.mark.parametrize(
    ("period", "on", "dates"),
    [
        (Period(Span.SEASON, 9, 4), "2026-02-10", "2025-09-01 2026-02-10"),
        (Period(Span.SEASON, 9, 4), "2026-08-31", "2025-09-01 2026-04-30"),
        (Period(Span.SEASON, 9, 4), "2026-09-01", "2026-09-01 2026-09-01"),
        (Period(Span.SEASON, 1, 2), "2024-12-31", "2024-01-01 2024-02-29"),
        (Period(Span.ROLLING), "2024-02-29", "2023-02-28 2024-02-29"),
        (Period(Span.MONTH), "2026-03-17", "2026-03-01 2026-03-17"),
        (Period(Span.DATES, start=day("2025-05-05")), "2026-03-17", "2025-05-05 2026-03-17"),
    ],
)
def test_a_period(period, on, dates):
    assert " ".join(map(str, period.dates_on(day(on)))) == dates


def test_tuesdays_from_september_to_april_best_8_with_3_partners():
    recipe = CompetitionRules(
        "Winter Cup",
        "1",
        Period(Span.SEASON, 9, 4),
        (1,),
        best=8,
        fewest_sessions=8,
        fewest_partners=3,
    )
    tuesdays = weekly("2025-09-02", [{"AB": 60, "EF": 65}] * 8 + [{"AC": 40}, {"AD": 44}])
    others = [night("2025-08-26", AC=90), night("2026-04-29", AC=90), night("2026-05-05", AD=90)]
    ladder = own_competitions.ladder(season(*sorted(tuesdays + others)), recipe)
    first, second = ladder.rows[:2]
    assert (first.who, first.value, first.qualified) == (("A",), Decimal("55.50"), True)
    assert (second.who, second.value, second.qualified, second.tied) == (("E",), 65, False, True)
    assert str(ladder.heading.about) == (
        "Tuesdays from September to April. The average of each player’s best 8 percentages. "
        "To qualify takes 8 sessions and 3 partners among the results that count."
    )


@given(st.lists(st.tuples(st.sampled_from("BCDE"), st.integers(30, 70)), min_size=4, max_size=9))
def test_the_results_that_count_are_the_best_that_the_rules_allow(results):
    recipe = CompetitionRules("", best=4, most_with_one=2, fewest_sessions=4, fewest_partners=3)
    played = season(
        *weekly("2026-01-06", [{f"A{partner}": percent} for partner, percent in results])
    )
    (tally,) = (each for each in played.tallies(recipe) if each.who == ("A",))
    allowed = [
        Fraction(sum(percent for _, percent in four), 4)
        for four in combinations(results, 4)
        if len({partner for partner, _ in four}) >= 3
    ]
    assert tally.qualified == bool(allowed)
    assert not allowed or tally.figure == max(allowed)


def test_only_sessions_with_the_title_count_or_age_an_award():
    recipe = CompetitionRules(
        "", title_has="cup", worth=ResultValue.RUFF, summing=Summing.DECAYING, pairs=True
    )
    results = {"AB": 60, "CD": 50, "EF": 40}
    titles = {"2026-01-06": "The Cup", "2026-01-13": "Pairs", "2026-01-20": "CUP final"}
    nights = [night(date, title, **results) for date, title in titles.items()]
    assert rows(own_competitions.ladder(season(*nights), recipe)) == {
        "AB": (3 + 4,),
        "CD": (1 + 2,),
    }
    assert rows(own_competitions.ladder(season(*nights, decay_days=7), recipe)) == {
        "AB": (2 + 4,),
        "CD": (2,),
    }


def test_gray_adds_the_pairs_handicap_from_last_year():
    last_year = weekly("2025-01-07", [{"AB": 44, "CD": 56}] * 12 + [{"EF": 62}] * 6)
    this_year = weekly("2026-01-06", [{"AB": 50, "EF": 70}] * 12 + [{"CG": 50}])
    found = rows(catalogue.STANDARD["gray"](season(*last_year, *this_year)))
    assert list(found)[:2] == ["A", "B"]
    assert found["A"] == (56, 6, "")
    assert found["E"] == (64, -6, "L")
    assert (found["C"], found["G"]) == ((47, -6, "T"), (47, 0, "LT"))


def test_the_clubs_attendance():
    played = season(
        night("2024-03-09", AB=50),
        night("2024-03-10", sides="NS NS EW", AB=55, CD=45, EF=50),
        night("2025-03-10", sides="NS EW", AB=50, CD=50),
        night("2025-03-11", sides="NS EW EW", AB=50, CD=55, EF=45),
        until="2026-03-10",
    )
    standard = {key: rows(make(played)) for key, make in catalogue.STANDARD.items()}
    assert standard["graph"] == {"2024-03": (4, 2), "2025-03": (5, 2)}
    assert standard["sitout"] == {"2024": (1, 1, 0, 0), "2025": (1, 0, 1, 1)}
    assert standard["yearcompare"] == {"2025": (4, 1, 1), "2026": (6, 1, Decimal("1.5"))}


def test_more_than_fifty_sessions():
    played = season(*weekly("2024-01-02", [{"AB": 50}] * 50 + [{"AC": 50}, {"CD": 50}]))
    assert rows(catalogue.STANDARD["allsessions"](played)) == {"A": (51, Decimal("98.08"))}
