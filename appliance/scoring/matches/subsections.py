"""Splits an imported teams or Swiss event into the sections in which it was played."""

from dataclasses import replace

from appliance.model.schedule.matches import Subsection
from appliance.model.sessions.section import Section


def split(whole: Section) -> tuple[Section, ...]:
    """Returns a section for each subsection, or just the section itself if it has none."""
    return tuple(_part(whole, each) for each in whole.layout.subsections) or (whole,)


def _part(whole: Section, part: Subsection) -> Section:
    layout = whole.layout
    own = {id for each in part.contestants for id in (each, *layout.pairs_of(each))}
    layout = replace(
        layout,
        entrants=tuple(each for each in layout.entrants if each.id in own),
        groups=tuple(each for each in layout.groups if each.id in own),
        matches=tuple(each for each in layout.matches if each.one in own),
        byes=tuple(each for each in layout.byes if each.entrant in own),
        subsections=(),
    )
    results = {play: each for play, each in whole.results.items() if each.ns in own}
    return replace(whole, label=part.label, layout=layout, results=results)
