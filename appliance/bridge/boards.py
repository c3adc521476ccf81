"""Dealer and vulnerability, which Law 2 fixes by board number."""

from enum import StrEnum

from appliance.bridge.seats import Seat, Side


class Vulnerability(StrEnum):
    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    def covers(self, side: Side) -> bool:
        return self is Vulnerability.ALL or str(self) == side

    @property
    def words(self) -> str:
        return {"None": "None", "NS": "N–S", "EW": "E–W", "All": "Both"}[self] + " vulnerable"


_SEATS = tuple(Seat)
_VULNERABILITIES = tuple(Vulnerability)


def dealer(board: int) -> Seat:
    return _SEATS[(board - 1) % 4]


def vulnerability(board: int) -> Vulnerability:
    """The four states in turn, starting one further on in each group of four boards."""
    group, position = divmod(board - 1, 4)
    return _VULNERABILITIES[(group + position) % 4]


def board_with(dealt_by: Seat, vulnerable: Vulnerability) -> int:
    """The one from 1 to 16."""
    return next(n for n in range(1, 17) if (dealer(n), vulnerability(n)) == (dealt_by, vulnerable))
