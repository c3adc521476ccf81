"""Lists that go back to the club's first session."""

import datetime
from decimal import Decimal
from fractions import Fraction
from itertools import islice

from appliance.competitions.ladders import Group, Heading, Ladder, Row, placed, two_places
from appliance.competitions.season import Season

_FAME = 7000  # This is 70%, in hundredths.
_MANY = 50  # sessions
_EITHER_SIDE = 10  # sessions


def seventy(season: Season) -> Ladder:
    """Returns the hall of fame: every score of 70% or more."""
    annals = season.annals
    famous = [each for each in annals.finishes if (each.percent or 0) >= _FAME]
    latest = annals.date_of(famous[-1]) if famous else None
    rows = (
        Row(each.players, Decimal(each.percent or 0).scaleb(-2), (day,), latest=day == latest)
        for each in famous
        if (day := annals.date_of(each))
    )
    heading = Heading("seventy", "70% hall of fame", Group.RECORDS, "Every score of 70% or more.")
    ordered = placed(((each.value, each) for each in rows), season.order)
    return Ladder(heading, "Pair", "Per cent", ("Date",), ordered, dates=_all_time(season))


def all_sessions(season: Season) -> Ladder:
    """Returns the players who have played more than 50 sessions, the most first."""
    held = len(season.annals.nights)
    rows = (
        (len(own), Row((id,), len(own), (two_places(Fraction(100 * len(own), held)),)))
        for id, own in season.annals.by_player.items()
        if len(own) > _MANY
    )
    about = f"Everybody who has played more than {_MANY} sessions."
    heading = Heading("allsessions", "Most sessions ever", Group.RECORDS, about)
    columns, ordered = ("Per cent of all",), placed(rows, season.order)
    return Ladder(heading, "Player", "Sessions", columns, ordered, dates=_all_time(season))


def first_played(season: Season) -> Ladder:
    """Returns the date of each player's first session, the earliest first."""
    rows = (
        (-day.toordinal(), Row((id,), len(own), (day,)))
        for id, own in season.annals.by_player.items()
        if (day := season.annals.date_of(own[0]))
    )
    about = "When each player first came, the earliest first."
    heading = Heading("firstplayed", "First played", Group.RECORDS, about)
    columns, ordered = ("First played",), placed(rows, season.order)
    return Ladder(heading, "Player", "Sessions", columns, ordered, dates=_all_time(season))


def form(season: Season) -> Ladder:
    """Returns each active player's recent average, which is where their chart line ends."""
    rows = []
    for id, own in season.annals.by_player.items():
        scored = (each.percent for each in reversed(own) if each.percent is not None)
        recent = list(islice(scored, _EITHER_SIDE + 1))
        if recent and season.is_active((id,)):
            mean = two_places(Fraction(sum(recent), 100 * len(recent)))
            rows.append((mean, Row((id,), mean)))
    about = (
        "Compare up to five players over time. Each point is the average of that session and of "
        f"up to {_EITHER_SIDE} of the player’s sessions on either side."
    )
    heading = Heading("howyou", "How are you doing?", Group.PLAYERS, about)
    ordered = placed(rows, season.order)
    return Ladder(heading, "Player", "Latest", (), ordered, dates=_all_time(season))


def analysis(season: Season) -> Ladder:
    """Returns how many results the "Results by partner" page has for each player."""
    rows = []
    for id, own in season.annals.by_player.items():
        active = season.is_active((id,))
        if shown := len(own) if active else sum(season.is_active(e.players) for e in own):
            rows.append((shown, Row((id,), shown)))
    about = "Every session that a player has played, with any one partner or with all."
    heading = Heading("analysis", "Results by partner", Group.PLAYERS, about)
    ordered = placed(rows, season.order)
    return Ladder(heading, "Player", "Sessions", (), ordered, dates=_all_time(season))


def _all_time(season: Season) -> tuple[datetime.date, datetime.date]:
    return datetime.date.min, season.annals.until
