"""A team, or a Swiss pair, that comes late or leaves."""

from dataclasses import replace

from appliance.club import results
from appliance.club.club import DIRECTOR, Work, use_case
from appliance.club.contests import running, swiss
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.model.entrants import EntrantId
from appliance.model.history import Kind
from appliance.model.outcomes import AVERAGE_MINUS, AVERAGE_PLUS, Artificial, Outcome
from appliance.model.results import Result
from appliance.model.text import capital, spanned


@use_case
def excuse(work: Work, session_id: str, entrant: EntrantId, first: int, last: int | None) -> str:
    """On each board still due in those rounds it gets average minus, and its opponents plus.

    With no last round it has withdrawn, and a Swiss draws it no more. Gives the action's id.
    """
    ledger = work.open_ledger(session_id)
    section, contest = running.section_of(ledger), ledger.session.rules.contest
    layout = section.layout
    if not contest.has_matches:
        raise ConflictError("An individual cannot go on a player short. Put in a substitute.")
    if entrant not in {each.id for each in layout.contestants}:
        raise NotFoundError(f"That {contest.noun} is not in this session.", field="entrant")
    if first < 1 or (last is not None and last < first):
        raise InvalidError("The last round missed cannot be before the first.", field="last")
    pairs, name = layout.pairs_of(entrant), layout.by_id[entrant].label
    lines: list[Result] = []
    for play, at in section.due.items():
        if first <= at.round <= (last or at.round) and {*pairs} & {*at.entrants}:
            lines += filter(None, [section.line(play)])
    # Opponents who are away too were given average plus when they should not keep it.
    awarded = (each for each in section.results.values() if not each.played and each.full)
    lines += [
        each
        for each in awarded
        if first <= (each.round or 0) <= (last or each.round or 0) and {*pairs} & {each.ns, each.ew}
    ]

    def award(pair: EntrantId, had: Outcome) -> Outcome:
        return (
            AVERAGE_MINUS if pair in pairs else had if isinstance(had, Artificial) else AVERAGE_PLUS
        )

    given = (
        results.given(e, (award(e.ns, e.ns_outcome), award(e.ew, e.ew_outcome))) for e in lines
    )
    new = [each for each in given if each != section.results.get(each.key)]
    revisions = [ledger.revise(section, Kind.RESULT, each.key, each) for each in new]
    if (
        last is None
        and contest.is_swiss
        and entrant not in (old := swiss.settings_of(ledger)).withdrawn
    ):
        without = replace(layout, swiss=replace(old, withdrawn=(*old.withdrawn, entrant)))
        revisions.append(ledger.revise(section, Kind.LAYOUT, "", without))
    if not revisions:
        raise ConflictError(f"{capital(name)} has no boards still to play then.")
    what = f"missed {spanned('round', range(first, last + 1))}" if last else "withdrew"
    work.tell()
    return work.record(session_id, DIRECTOR, running.VERB, f"{capital(name)} {what}", *revisions)
