"""How a scorer likes to type travellers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PaperSettings:
    fill_pairs: bool = True  # from the movement
    no_last_zero: bool = False  # 42 stands for 420
    sort_by_ns: bool = False  # rather than in order of play
