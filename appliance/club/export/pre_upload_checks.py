"""Finds everything that would make a session's upload wrong, before it is sent."""

from collections.abc import Iterable, Iterator

from appliance.club.core.session_state import SessionState
from appliance.club.export import paper_checks
from appliance.club.export.concerns import Concern, ConcernItem, ConcernTopic
from appliance.club.results import suspect_results
from appliance.club.results.result_entry import describe_line
from appliance.formats import bridgewebs, ecats
from appliance.formats.usebio.writing import write_session as usebio
from appliance.model.event_kinds.mechanisms import MovementSource
from appliance.model.sessions.progress import play_is_over, progress
from appliance.model.text import capital, counted, listed, numbered, spanned
from appliance.scoring.boards.travellers import is_generous
from appliance.scoring.matches.swings import SwingBasis
from appliance.scoring.publication import UNKNOWN, Publication


def concerns(state: SessionState, publication: Publication) -> list[Concern]:
    """Returns every concern about a session, except any that needs its hidden results."""
    found = [*_unfinished(state), *_cards(state)]
    partial = state.session.has_hidden_results
    if publication.lines or partial:
        found += _people(publication)
    if partial:
        why = "Their results, the awards and the files are checked once nothing is hidden from you."
        found.append(Concern(ConcernTopic.RANKING, "The hidden boards have not been checked", why))
    elif publication.lines:
        found += [
            *_fairness(publication),
            *_matches(publication),
            *_awards(publication),
            *_formats(publication),
        ]
    return found


def queries(state: SessionState) -> list[ConcernItem]:
    """Returns the results that wait for a ruling or an appeal."""
    items = []
    for section in state.session.sections:
        for line in section.queried:
            marks = section.flags_on(line.key)
            text = f"{capital(describe_line(section, line))}: {marks.query and marks.query.words}"
            if marks.note:
                text += f" ({marks.note})"
            items.append(ConcernItem(text, board=line.board, pair=line.first_own_pair))
    return items


def _unfinished(state: SessionState) -> Iterator[Concern]:
    if boards := sorted({each.result.board for each in state.referrals.values()}):
        why = "A table sent an entry that has not been scored."
        yield Concern(ConcernTopic.REFERRALS, f"Decide about {numbered('board', boards)}", why)
    yield from paper_checks.held_lines(state)
    if waiting := queries(state):
        heading = f"{counted(len(waiting), 'result')} may yet change"
        yield Concern(ConcernTopic.QUERIES, heading, "Each counts as it stands.", tuple(waiting))
    sections = state.session.sections
    gaps = [each for section in sections for each in progress(section) if each.missing]
    if not state.session.results and state.session.published:
        yield Concern(
            ConcernTopic.FORMAT, "It was imported with no travellers", "So it has no files."
        )
    elif not state.session.results:
        yield Concern(ConcernTopic.RESULTS, "No results have been entered")
    elif gaps:
        items = (
            ConcernItem(
                f"Table {each.sitting.table}, round {each.sitting.round}: "
                + numbered("board", each.missing),
                each.sitting.round,
                each.sitting.table,
            )
            for each in gaps
        )
        heading = f"{counted(sum(len(each.missing) for each in gaps), 'result')} missing"
        noun = state.session.rules.kind.noun
        yield Concern(
            ConcernTopic.RESULTS,
            heading,
            f"Those {noun}s are ranked on their other boards.",
            tuple(items),
        )
    if state.session.results:
        yield from paper_checks.gaps(state)
    if (plan := sections[0].layout.plan) and plan.to_draw:
        heading = f"{counted(plan.to_draw, 'round')} of the Swiss not drawn"
        yield Concern(
            ConcernTopic.RESULTS, heading, f"The result stands after round {plan.rounds}."
        )
    if state.session.results and (
        idle := [
            each.label for each in sections if not (each.layout.plan or each.layout.paper_boards)
        ]
    ):
        yield Concern(
            ConcernTopic.RESULTS, f"No movement in {numbered('section', idle)}", "It is left out."
        )


def _cards(state: SessionState) -> Iterator[Concern]:
    """Reports suspect results, suspect deals and missing deals.

    These concerns go in the export folder, perhaps before the deals may, so they give no reasons.
    """
    lines = [each.result for each in suspect_results.listed(state) if each.pressing]
    if items := tuple(
        ConcernItem(
            capital(describe_line(state.section_of(each.ns), each)),
            board=each.board,
            pair=each.first_own_pair,
        )
        for each in lines
    ):
        heading = f"{counted(len(items), 'result')} may have been entered wrongly"
        yield Concern(ConcernTopic.DOUBTS, heading, "Each counts as it stands.", items)
    if suspect := sorted(state.suspect_boards):
        heading = f"The deals may be wrong for {spanned('board', suspect)}"
        why = "Most of the leads do not fit, so they are left out of the files until you decide."
        yield Concern(ConcernTopic.DEALS, heading, why)
    if missing := state.session.undealt:
        heading = f"No deal for {spanned('board', missing)}"
        yield Concern(ConcernTopic.DEALS, heading, "The scores are not affected.")


def _people(publication: Publication) -> Iterator[Concern]:
    pairs = [each.id for each in publication.session.contestants if each.number]
    noun = publication.session.rules.kind.noun
    if unnamed := [publication.number(id) for id in pairs if None in publication.players(id)]:
        heading = f"Names are missing for {numbered(noun, unnamed)}"
        yield Concern(ConcernTopic.NAMES, heading, f"The files will say “{UNKNOWN}”.")
    players = (each for id in pairs for each in publication.players(id) if each and each.rateable)
    if items := tuple(
        ConcernItem(each.name, person=each.id) for each in players if not each.national_id
    ):
        heading = f"No national number for {counted(len(items), 'player')}"
        why = "The files give only their names, so the union cannot credit them with masterpoints."
        yield Concern(ConcernTopic.NATIONAL_NUMBERS, heading, why, items)


def _fairness(publication: Publication) -> Iterator[Concern]:
    scored = publication.scored
    few = tuple(
        ConcernItem(
            f"{capital(row.entrant.label)}: "
            f"{counted(row.total.boards, 'board')} of {row.total.full_boards}",
            pair=row.entrant.id,
        )
        for row in scored.standings.values()
        if row.competing and 0 < 2 * row.total.boards < row.total.full_boards
    )
    if few and play_is_over(scored.session):
        why = "Each is ranked on those alone, and can win, unless you mark it as not competing."
        heading = f"{capital(scored.kind.noun)}s that played under half of the boards"
        yield Concern(ConcernTopic.RANKING, heading, why, few)
    has_pairs_movement = scored.kind.movement_source is MovementSource.PAIRS
    for each in scored.fields_with_results if has_pairs_movement else ():
        sections = each.field.sections if len(each.rankings) == 1 else ()
        one_way = [
            s.label for s in sections if s.results and all(e.direction for e in s.layout.entrants)
        ]
        if one_way:
            yield Concern(
                ConcernTopic.RANKING,
                f"The two directions of {numbered('section', one_way)} are ranked together",
                "That is because another section has one winner, but these pairs never held the "
                "same cards. To keep two winners, score each section by itself.",
            )


def _matches(publication: Publication) -> Iterator[Concern]:
    headings = {
        SwingBasis.SAME_WAY: (
            "Teams that sat the same way at both tables",
            "Each has average minus.",
        ),
        SwingBasis.WAITING: ("Boards with a score at only one table", "They are not counted."),
    }
    for basis, (heading, why) in headings.items():
        items = []
        for score in publication.scored.matches:
            boards = [
                each.board
                for each in score.side_scores[0].swings
                if each.basis is basis and score.finished and any(r.played for r, _ in each.lines)
            ]
            if boards and not score.side_scores[0].void:
                sides = " v ".join(map(publication.number, score.match.sides))
                items.append(ConcernItem(f"{sides}: {spanned('board', boards)}", board=boards[0]))
        if items:
            yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))


def _awards(publication: Publication) -> Iterator[Concern]:
    scored = publication.scored
    generous = tuple(
        ConcernItem(capital(str(publication.describe_line(line))), board=traveller.board)
        for each in scored.fields_with_results
        for traveller in publication.travellers(each.field)
        for line in traveller.lines
        if is_generous(line, traveller.top)
    )
    if generous:
        why = "They stand, but are right only if neither side was at fault."
        yield Concern(ConcernTopic.AWARDS, "Awards that total over 100%", why, generous)
    for reason in scored.awards.withheld:
        yield Concern(ConcernTopic.MASTERPOINTS, "No masterpoints", f"{capital(str(reason))}.")
    if scored.awards.points and scored.conventions.ums_code == "11":
        why = "UMS code 11 is for a session with no masterpoints, but this one awards them."
        yield Concern(ConcernTopic.MASTERPOINTS, "Check the UMS code", why)


def _formats(publication: Publication) -> Iterator[Concern]:
    session = publication.session
    formats: dict[str, Iterable[str]] = {
        "The USEBIO file": map(str, usebio.limitations(publication)),
        "The Bridgewebs CSV file": map(str, bridgewebs.limitations(publication)),
    }
    if session.details.ecats_session is not None:
        formats["ECATS"] = map(str, ecats.limitations(publication))
        if missing := ecats.missing_details(session.club):
            heading = f"ECATS needs the club’s {listed(missing)}"
            yield Concern(ConcernTopic.CLUB, heading, "Fill in Club and Uploads, under Settings.")
    for name, limits in formats.items():
        if items := tuple(map(ConcernItem, limits)):
            yield Concern(ConcernTopic.FORMAT, f"{name} cannot hold everything", items=items)
