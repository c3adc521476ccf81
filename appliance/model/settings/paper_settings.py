"""How a scorer likes to type travellers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PaperSettings:
    """The club's settings for typing in paper travellers."""

    fill_pairs: bool = True  # The pair numbers are filled in from the movement.
    no_last_zero: bool = False  # A typed 42 stands for 420.
    sort_by_ns: bool = False  # Lines are sorted by North-South, rather than in order of play.
