"""Reads single results from the console's copy, giving None for a board that is hidden."""

from appliance.club.access.console_copy import ConsoleCopy
from appliance.model.results.result import Result
from appliance.model.sessions.history import Referral
from appliance.model.sessions.section import Section
from appliance.scoring.boards.travellers import ScoredResult, Traveller


def scored_line(
    copy: ConsoleCopy, section: Section, line: Result
) -> tuple[Traveller, ScoredResult] | None:
    """Returns a line's traveller and figures, or None if it has no result that may be shown."""
    if line.key not in section.results or copy.hiding.hides_results(line.board):
        return None
    traveller = copy.scored.field_of[line.ns].travellers[line.board]
    return traveller, next(each for each in traveller.lines if each.result.key == line.key)


def referred_entry(copy: ConsoleCopy, referral: Referral) -> Result | None:
    """Returns the entry that waits for the director."""
    return None if copy.hiding.hides_results(referral.result.board) else referral.result


def standing_result(copy: ConsoleCopy, referral: Referral) -> Result | None:
    """Returns the result that stands while an entry waits for the director, if there is one."""
    entry = referral.result
    section = copy.session.section_of.get(entry.ns)
    if section is None or copy.hiding.hides_results(entry.board):
        return None
    return section.results.get(entry.key)
