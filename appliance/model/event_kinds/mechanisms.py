"""The mechanisms that the higher layers offer, from which each kind of event chooses."""

from enum import Enum, auto
from typing import NamedTuple


class MovementSource(Enum):
    """Where the plan of who plays whom comes from."""

    PAIRS = auto()  # Each section has a Mitchell, a Howell or the like, chosen by its tables.
    TEAMS = auto()  # This and the next are generators in `movements/contests/advice.py`.
    INDIVIDUALS = auto()
    SWISS_DRAW = auto()  # There is no movement. Each round is drawn from the scores so far.


class Scorer(Enum):
    """How results become a ranking. `scoring/sessions/scored_session.py` has a table of them."""

    PAIRS_BY_BOARD = auto()
    PLAYERS_BY_BOARD = auto()
    PAIRS_BY_MATCH = auto()
    TEAMS_BY_MATCH = auto()


class UsebioLayout(Enum):
    """The elements in which a USEBIO file holds a session.

    `read_contest.py` and `write_contest.py` in `formats/usebio` have a table of all but the first.
    """

    SECTIONS = auto()  # Each SECTION has its PAIR and BOARD elements.
    PLAYERS_AND_BOARDS = auto()
    PAIRS_AND_MATCHES = auto()
    TEAMS_AND_MATCHES = auto()


class PlaceAwards(NamedTuple):
    """The terms on which a single ranking earns masterpoints for its places."""

    step: int  # Each place earns this many more than the one below.
    fewest: int  # A smaller field earns none.
    counted_in: int = 1  # The field's size is rounded down to a multiple of this.
