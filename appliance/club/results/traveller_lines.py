"""Lists the lines of the director's travellers, with or without their results."""

from collections.abc import Iterator

from appliance.club.access.console_copy import ConsoleCopy
from appliance.model.results.entrants import EntrantId
from appliance.model.results.fines_and_fouls import AS_DEALT
from appliance.model.results.result import Result, board_of
from appliance.model.sessions.section import Section


def lines_of(section: Section, board: int | None) -> Iterator[Result]:
    """Returns a section's lines in the movement's order, followed by any others.

    With `board`, only that board's are returned.
    """
    plays = dict.fromkeys((*section.layout.plays, *section.results))
    return filter(None, (section.line(each) for each in plays if board in (None, board_of(each))))


def groups_of(copy: ConsoleCopy, board: int) -> dict[EntrantId, int]:
    """Returns the group that each line of a board is scored in, by its North-South pair."""
    return {
        line.ns: section.groups.get(line.key, AS_DEALT)
        for section in copy.session.sections
        for line in lines_of(section, board)
        if not line.one_sided
    }
