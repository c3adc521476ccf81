"""Finds everything that would make a session's upload wrong, before it is sent."""

from collections.abc import Iterable, Iterator

from appliance.club.core.session_state import SessionState
from appliance.club.export import paper_checks
from appliance.club.export.concerns import Concern, ConcernItem, ConcernTopic
from appliance.club.results import score_queries, suspect_results
from appliance.club.results.result_entry import describe_line
from appliance.formats import bridgewebs, ecats
from appliance.formats.usebio.writing import write_session as usebio
from appliance.messages import Message
from appliance.model.event_kinds.mechanisms import MovementSource
from appliance.model.phrases import (
    board_count,
    board_numbers,
    board_ranges,
    listed,
    player_count,
)
from appliance.model.results.entrants import EntrantKind
from appliance.model.sessions.progress import play_is_over, progress
from appliance.scoring.boards.travellers import is_generous
from appliance.scoring.matches.swings import SwingBasis
from appliance.scoring.publication import UNKNOWN, Publication, number_order

_UMS_CODE_FOR_NO_MASTERPOINTS = "11"
_RANKED_ON_OTHER_BOARDS = {
    EntrantKind.PAIR: Message("Those pairs are ranked on their other boards."),
    EntrantKind.TEAM: Message("Those teams are ranked on their other boards."),
    EntrantKind.PLAYER: Message("Those players are ranked on their other boards."),
}
_PLAYED_UNDER_HALF = {
    EntrantKind.PAIR: Message("Pairs that played under half of the boards"),
    EntrantKind.TEAM: Message("Teams that played under half of the boards"),
    EntrantKind.PLAYER: Message("Players that played under half of the boards"),
}


def concerns(state: SessionState, publication: Publication) -> list[Concern]:
    """Returns every concern about a session, except any that needs its hidden results."""
    found = [*_undecided(state), *_missing_results(state), *_unplayed(state), *_cards(state)]
    partial = state.session.has_hidden_results
    if publication.lines or partial:
        found += _people(publication)
    if partial:
        heading = Message("The hidden boards have not been checked")
        why = Message(
            "Their results, the awards and the files are checked once nothing is hidden from you."
        )
        found.append(Concern(ConcernTopic.RANKING, heading, why))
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
            text = Message(
                "{line}: {query}",
                line=Message.capitalised(describe_line(section, line)),
                query=marks.query and marks.query.words,
            )
            if marks.note:
                text = Message("{query} ({note})", query=text, note=marks.note)
            items.append(ConcernItem(text, board=line.board, pair=line.first_own_pair))
    return items


def _undecided(state: SessionState) -> Iterator[Concern]:
    """Reports the entries, typed lines and queries that wait for the director."""
    if boards := sorted({each.result.board for each in state.referrals.values()}):
        heading = Message("Decide about {boards}", boards=board_numbers(boards))
        why = Message("A table sent an entry that has not been scored.")
        yield Concern(ConcernTopic.REFERRALS, heading, why)
    yield from paper_checks.held_lines(state)
    yield from _queried_by_players(state)
    if waiting := tuple(queries(state)):
        heading = Message.plural(
            "{count} result may yet change", "{count} results may yet change", count=len(waiting)
        )
        yield Concern(ConcernTopic.QUERIES, heading, Message("Each counts as it stands."), waiting)


def _queried_by_players(state: SessionState) -> Iterator[Concern]:
    """Reports the results that players say are wrong.

    This goes in the export folder too, so it has neither the players' names nor their notes.
    """
    results = {result.key: result for _, result in score_queries.waiting(state)}
    if items := tuple(
        ConcernItem(
            Message.capitalised(describe_line(state.section_of(each.ns), each)),
            board=each.board,
            pair=each.first_own_pair,
        )
        for each in results.values()
    ):
        heading = Message.plural(
            "Players have queried {count} result",
            "Players have queried {count} results",
            count=len(items),
        )
        why = Message("Each counts as it stands. Correct it, or answer that the score stands.")
        yield Concern(ConcernTopic.SCORE_QUERIES, heading, why, items)


def _missing_results(state: SessionState) -> Iterator[Concern]:
    session = state.session
    if not session.results:
        if session.published:
            heading = Message("It was imported with no travellers")
            yield Concern(ConcernTopic.FORMAT, heading, Message("So it has no files."))
        else:
            yield Concern(ConcernTopic.RESULTS, Message("No results have been entered"))
        return
    if gaps := [each for section in session.sections for each in progress(section) if each.missing]:
        items = []
        for each in gaps:
            round, table = each.sitting.round, each.sitting.table
            text = Message(
                "Table {table}, round {round}: {boards}",
                table=table,
                round=session.section_at[table].layout.round_name(round, table),
                boards=board_numbers(each.missing),
            )
            items.append(ConcernItem(text, round, table))
        missing = sum(len(each.missing) for each in gaps)
        heading = Message.plural("{count} result missing", "{count} results missing", count=missing)
        why = _RANKED_ON_OTHER_BOARDS[session.rules.kind.contestant]
        yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))
    yield from paper_checks.gaps(state)


def _unplayed(state: SessionState) -> Iterator[Concern]:
    """Reports an unfinished Swiss or knock-out, and sections with no movement."""
    sections = state.session.sections
    if knock_out := state.scored.knock_out:
        if not (knock_out.champion or state.session.has_hidden_results):
            why = Message("The teams that are still in share first place.")
            yield Concern(ConcernTopic.RESULTS, Message("The knock-out has no winner"), why)
    elif (plan := sections[0].layout.plan) and plan.to_draw:
        heading = Message.plural(
            "{count} round of the Swiss not drawn",
            "{count} rounds of the Swiss not drawn",
            count=plan.to_draw,
        )
        why = Message("The result stands after round {round}.", round=plan.announced_rounds)
        yield Concern(ConcernTopic.RESULTS, heading, why)
    idle = [each.label for each in sections if not (each.layout.plan or each.layout.paper_boards)]
    if idle and state.session.results:
        heading = Message.plural(
            "No movement in section {sections}",
            "No movement in sections {sections}",
            sections=listed(idle),
            count=len(idle),
        )
        yield Concern(ConcernTopic.RESULTS, heading, Message("It is left out."))


def _cards(state: SessionState) -> Iterator[Concern]:
    """Reports suspect results, suspect deals and missing deals.

    These concerns go in the export folder, perhaps before the deals may, so they give no reasons.
    """
    lines = [each.result for each in suspect_results.listed(state) if each.pressing]
    if items := tuple(
        ConcernItem(
            Message.capitalised(describe_line(state.section_of(each.ns), each)),
            board=each.board,
            pair=each.first_own_pair,
        )
        for each in lines
    ):
        heading = Message.plural(
            "{count} result may have been entered wrongly",
            "{count} results may have been entered wrongly",
            count=len(items),
        )
        yield Concern(
            ConcernTopic.SUSPECT_RESULTS, heading, Message("Each counts as it stands."), items
        )
    if suspect := sorted(state.suspect_boards):
        heading = Message("The deals may be wrong for {boards}", boards=board_ranges(suspect))
        why = Message(
            "Most of the leads do not fit, so they are left out of the files until you decide."
        )
        yield Concern(ConcernTopic.DEALS, heading, why)
    if missing := state.session.undealt:
        heading = Message("No deal for {boards}", boards=board_ranges(missing))
        yield Concern(ConcernTopic.DEALS, heading, Message("The scores are not affected."))


def _people(publication: Publication) -> Iterator[Concern]:
    pairs = [each.id for each in publication.session.contestants if each.number]
    party = publication.session.rules.kind.contestant
    if unnamed := [publication.number(id) for id in pairs if None in publication.players(id)]:
        unnamed.sort(key=number_order)
        heading = Message("Names are missing for {entrants}", entrants=party.numbered(unnamed))
        why = Message("The files will say “{unknown}”.", unknown=UNKNOWN)
        yield Concern(ConcernTopic.NAMES, heading, why)
    players = (each for id in pairs for each in publication.players(id) if each and each.rateable)
    if items := tuple(
        ConcernItem(Message.verbatim(each.name), person=each.id)
        for each in players
        if not each.national_id
    ):
        heading = Message("No national number for {players}", players=player_count(len(items)))
        if publication.scored.awards.points:
            why = Message(
                "The files give only their names, so the union cannot credit them with "
                "masterpoints."
            )
        else:
            why = Message("The files give only their names, so the union may not recognise them.")
        yield Concern(ConcernTopic.NATIONAL_NUMBERS, heading, why, items)


def _fairness(publication: Publication) -> Iterator[Concern]:
    scored = publication.scored
    few = tuple(
        ConcernItem(
            # Translators: As in "Pair 7: 10 boards of 24".
            Message(
                "{entrant}: {boards} of {most}",
                entrant=Message.capitalised(row.entrant.label),
                boards=board_count(row.total.boards),
                most=row.total.full_boards,
            ),
            pair=row.entrant.id,
        )
        for row in scored.standings.values()
        if row.competing and 0 < 2 * row.total.boards < row.total.full_boards
    )
    if few and play_is_over(scored.session):
        why = Message(
            "Each is ranked on those alone, and can win, unless you mark it as not competing."
        )
        heading = _PLAYED_UNDER_HALF[scored.kind.contestant]
        yield Concern(ConcernTopic.RANKING, heading, why, few)
    if scored.kind.movement_source is not MovementSource.PAIRS:
        return
    for each in scored.fields_with_results:
        sections = each.field.sections if len(each.rankings) == 1 else ()
        one_way = [
            s.label for s in sections if s.results and all(e.direction for e in s.layout.entrants)
        ]
        if one_way:
            yield Concern(
                ConcernTopic.RANKING,
                Message.plural(
                    "The two directions of section {sections} are ranked together",
                    "The two directions of sections {sections} are ranked together",
                    sections=listed(one_way),
                    count=len(one_way),
                ),
                Message(
                    "That is because another section has one winner, but these pairs never held "
                    "the same cards. To keep two winners, score each section by itself."
                ),
            )


def _matches(publication: Publication) -> Iterator[Concern]:
    headings = {
        SwingBasis.SAME_WAY: (
            Message("Teams that sat the same way at both tables"),
            Message("Each has average minus."),
        ),
        SwingBasis.WAITING: (
            Message("Boards with a score at only one table"),
            Message("They are not counted."),
        ),
        SwingBasis.PARTLY_COMPARED: (
            Message("Boards that could not be compared at all four tables"),
            Message("Each is scored from the tables that can be compared, and from any averages."),
        ),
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
                one, other = map(publication.number, score.match.sides)
                sides = Message("{one} v {other}", one=one, other=other)
                text = Message("{match}: {boards}", match=sides, boards=board_ranges(boards))
                items.append(ConcernItem(text, board=boards[0]))
        if items:
            yield Concern(ConcernTopic.RESULTS, heading, why, tuple(items))


def _awards(publication: Publication) -> Iterator[Concern]:
    scored = publication.scored
    generous = tuple(
        ConcernItem(Message.capitalised(publication.describe_line(line)), board=traveller.board)
        for each in scored.fields_with_results
        for traveller in publication.travellers(each.field)
        for line in traveller.lines
        if is_generous(line, traveller.top)
    )
    if generous:
        why = Message("They stand, but are right only if neither side was at fault.")
        yield Concern(ConcernTopic.AWARDS, Message("Awards that total over 100%"), why, generous)
    for reason in scored.awards.withheld:
        why = Message("{reason}.", reason=Message.capitalised(reason))
        yield Concern(ConcernTopic.MASTERPOINTS, Message("No masterpoints"), why)
    if scored.awards.points and scored.conventions.ums_code == _UMS_CODE_FOR_NO_MASTERPOINTS:
        why = Message(
            "UMS code {code} is for a session with no masterpoints, but this one awards them.",
            code=_UMS_CODE_FOR_NO_MASTERPOINTS,
        )
        yield Concern(ConcernTopic.MASTERPOINTS, Message("Check the UMS code"), why)


def _formats(publication: Publication) -> Iterator[Concern]:
    """Reports any club detail that ECATS needs, and whatever each file format cannot hold."""
    session = publication.session
    formats: list[tuple[Message, Iterable[Message]]] = [
        (Message("The USEBIO file"), usebio.limitations(publication)),
        (Message("The Bridgewebs CSV file"), bridgewebs.limitations(publication)),
    ]
    if session.details.ecats_session is not None:
        formats.append((Message.verbatim("ECATS"), ecats.limitations(publication)))
        if missing := ecats.missing_details(session.club):
            # Translators: {details} is "country", "telephone number" or both.
            heading = Message("ECATS needs the club’s {details}", details=listed(missing))
            why = Message("Fill in Club and Uploads, under Settings.")
            yield Concern(ConcernTopic.CLUB, heading, why)
    for name, limitations in formats:
        if items := tuple(map(ConcernItem, limitations)):
            # Translators: {format} is such as "The USEBIO file".
            heading = Message("{format} cannot hold everything", format=name)
            yield Concern(ConcernTopic.FORMAT, heading, items=items)
