"""The checks before finishing that are about paper: held lines, and gaps in travellers."""

from collections.abc import Iterator
from itertools import groupby

from appliance.club.core.session_state import SessionState
from appliance.club.export.concerns import Concern, ConcernItem, ConcernTopic
from appliance.club.paper import held_paper_lines
from appliance.model.sessions.session import Section
from appliance.model.sessions.traveller_gaps import ShortPair, TravellerGaps, traveller_gaps
from appliance.model.text import capital, counted, numbered, spanned


def held_lines(state: SessionState) -> Iterator[Concern]:
    """Reports the typed lines that were refused or queried, and that nobody has dealt with."""
    items = []
    for line in state.held_lines:
        section = held_paper_lines.section_for(state, line)
        text = f"Board {line.board}{_in_section(state, section)}"
        if line.text is None:
            text += ": hidden until you have played it"
        items.append(ConcernItem(text, board=line.board, section=section.label, typed=line.text))
    if items:
        heading = f"{counted(len(items), 'typed line')} not saved"
        why = "A line that is refused or queried does not count. Change it, keep it or discard it."
        yield Concern(ConcernTopic.HELD_LINES, heading, why, tuple(items))


def gaps(state: SessionState) -> Iterator[Concern]:
    """Reports what seems to be missing from each section that has no movement."""
    if state.session.source.is_history:  # Its travellers were not typed here.
        return
    for section in state.session.sections:
        found, where = traveller_gaps(section), _in_section(state, section)
        yield from _board_gaps(found, section.label, where)
        yield from _pair_gaps(found, section.label, where)


def _board_gaps(found: TravellerGaps, label: str, where: str) -> Iterator[Concern]:
    if found.empty_boards:
        items = [
            ConcernItem(capital(spanned("board", run)), board=run[0], section=label)
            for run in _runs(found.empty_boards)
        ]
        heading = f"No lines for {counted(len(found.empty_boards), 'board')}{where}"
        why = "Type the travellers. If the last boards were not used, lower the number of boards."
        yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))
    if found.short_boards:
        items = [
            ConcernItem(
                f"Board {each.board}: no line for "
                + numbered("pair", [pair.number for pair in each.pairs]),
                board=each.board,
                section=label,
            )
            for each in found.short_boards
        ]
        heading = f"Lines are missing from {counted(len(items), 'board')}{where}"
        why = "Those pairs played the rest of the set. Type the line, with # if it was not played."
        yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))


def _pair_gaps(found: TravellerGaps, label: str, where: str) -> Iterator[Concern]:
    if found.absent_pairs:
        items = [ConcernItem(capital(each.label), section=label) for each in found.absent_pairs]
        heading = f"No lines for {counted(len(items), 'pair')}{where}"
        why = "If a pair did not play, take its number off the list."
        yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))
    if found.short_pairs:
        items = [_short_pair(each, label) for each in found.short_pairs]
        heading = f"Too few boards for {counted(len(items), 'pair')}{where}"
        why = "One table’s lines for a round may have been skipped."
        if found.has_sit_out:
            why += " Some of these pairs sat out, but that does not explain them all."
        yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))


def _short_pair(short: ShortPair, label: str) -> ConcernItem:
    text = f"{capital(short.pair.label)}: {counted(short.boards, 'board')}"
    if short.boards < short.most_boards:
        text += f" of {short.most_boards}"
    text += f". Look at {spanned('board', sorted(short.likely_boards))}"
    return ConcernItem(text, board=short.likely_boards[0], section=label)


def _runs(boards: tuple[int, ...]) -> list[list[int]]:
    """Groups the boards into runs of consecutive numbers."""
    runs = groupby(enumerate(boards), lambda at: at[1] - at[0])
    return [[board for _, board in run] for _, run in runs]


def _in_section(state: SessionState, section: Section) -> str:
    return f" in section {section.label}" if len(state.session.sections) > 1 else ""
