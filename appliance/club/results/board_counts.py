"""Counts how many lines each board has, and how many it should have."""

from collections import Counter
from dataclasses import dataclass

from appliance.club.access.console_copy import ConsoleCopy
from appliance.model.results.result import board_of


@dataclass(frozen=True)
class BoardTally:
    """How many of a board's lines are in, over every section."""

    board: int
    due: int
    entered: int
    fouled: bool
    hidden: bool


def board_counts(copy: ConsoleCopy) -> list[BoardTally]:
    """Returns the count for each board, in order.

    With travellers alone, every board is expected to get as many lines as the fullest.
    """
    entered: Counter[int] = Counter()
    due: dict[int, int] = {}
    for section in copy.session.sections:
        lines = Counter(each.board for each in section.results.values())
        wanted = lines + Counter(map(board_of, section.due))
        if section.layout.paper_boards:
            wanted = Counter(dict.fromkeys(section.boards, max(lines.values(), default=0)))
        entered += lines
        due |= {board: due.get(board, 0) + count for board, count in wanted.items()}
    fouled = {int(board) for section in copy.session.sections for board in section.foulings}
    return [
        BoardTally(
            board=board,
            due=due[board],
            entered=entered[board],
            fouled=board in fouled,
            hidden=copy.hiding.hides_results(board),
        )
        for board in sorted(due)
    ]
