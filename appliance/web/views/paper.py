"""A section's travellers as the scorer's editor shows them."""

from collections import defaultdict

from pydantic import BaseModel, Field

from appliance.bridge.boards import Vulnerability
from appliance.bridge.possible import possible_scores
from appliance.club import editable, paper_reading
from appliance.club.club import Club
from appliance.club.console_copy import ConsoleCopy
from appliance.club.paper_reading import Typing
from appliance.errors import TrickboxError
from appliance.model import numbering
from appliance.model.adjustments import AS_DEALT
from appliance.model.paper import PaperSettings
from appliance.model.plan import Sitting
from appliance.model.results import Result
from appliance.model.session import Section
from appliance.scoring import directions
from appliance.web.views.outcomes import AnyOutcome, outcome_view
from appliance.web.views.scores import BoardView, board_view
from appliance.web.views.versions import Version, with_version

_LAST = (1000, 0)  # the round and table of a line that the movement does not expect


class PaperLine(BaseModel):
    """Two pairs on a board. A hidden board's lines say only whether they are entered."""

    ns: int
    ew: int
    entered: bool = False
    text: str | None = Field(default=None, description="What to type to get this line again")
    outcome: AnyOutcome | None = None
    score: int | None = None
    group: int = AS_DEALT


class PaperBoard(BoardView):
    hidden: bool = Field(description="The director has yet to play it")
    lines: list[PaperLine] = Field(description="Those entered, and those that the movement expects")


class PaperPairs(BaseModel):
    pairs: str = Field(max_length=400, description="All, or North-South", examples=["1-5, 7-12"])
    ew: str = Field(default="", max_length=400, description="Empty if `pairs` is everybody")
    boards: int
    version: Version = None


class PaperSheet(BaseModel):
    options: PaperSettings
    contracts: bool
    boards: list[PaperBoard]
    listing: PaperPairs = Field(description="The section as it would be listed with no movement")
    winners: str = Field(description="How many there are and why, if there is no movement")
    numbers: dict[int, int] = Field(description="The pair meant by each number that may be typed")
    like_points: list[int] = Field(description="Those of them that could also be a score")


class PaperEcho(BaseModel):
    line: PaperLine | None = None
    problem: str | None = Field(default=None, description="Why it would be refused")
    query: str | None = None
    already: bool = False


def paper_sheet(club: Club, ledger: ConsoleCopy, section: Section) -> PaperSheet:
    options = club.settings.paper
    results: dict[int, list[Result]] = defaultdict(list)
    for result in section.results.values():
        results[result.board].append(result)
    planned: dict[int, list[Sitting]] = defaultdict(list)
    for sitting in section.layout.plan.sittings if section.layout.plan else ():
        for board in sitting.plays:
            planned[board].append(sitting)
    numbers = {typed: int(each.number) for typed, each in numbering.by_number(section).items()}
    scores = {each for state in Vulnerability for each in possible_scores(state)}
    return PaperSheet(
        options=options,
        contracts=club.settings.club.publish_contracts,
        boards=[
            PaperBoard(
                **vars(board_view(board)),
                hidden=ledger.hiding.hides_results(board),
                lines=_lines(section, results[board], planned[board], options),
            )
            for board in sorted(section.boards)
        ],
        listing=with_version(PaperPairs, editable.paper_pairs(club, ledger.session, section)),
        winners=_winners(ledger, section),
        numbers=numbers,
        like_points=[each for each in numbers if options.no_last_zero or each in scores],
    )


def paper_echo(ledger: ConsoleCopy, typing: Typing) -> PaperEcho:
    try:
        reading = paper_reading.read(ledger, typing)
    except TrickboxError as error:
        return PaperEcho(problem=str(error))
    line = _line(reading.section, reading.result, typing.no_last_zero)
    line.group = reading.group
    return PaperEcho(line=line, query=reading.query or None, already=reading.already)


def _lines(
    section: Section,
    results: list[Result],
    planned: list[Sitting],
    options: PaperSettings,
) -> list[PaperLine]:
    """In order of play, as far as that is known, or else of North-South's number."""
    have_lines = {pair for each in results for pair in each.own_pairs}
    placed = [
        ((each.round, each.table), _bare(section, *each.entrants))
        for each in planned
        if have_lines.isdisjoint(each.entrants)
    ]
    due_at = {pair: (each.round, each.table) for each in planned for pair in each.entrants}
    for result in results:
        if result.hidden:
            line = _bare(section, result.ns, result.ew, entered=True)
        else:
            line = _line(section, result, options.no_last_zero)
        placed.append((due_at.get(result.ns, _LAST), line))
    lines = [line for _, line in sorted(placed, key=lambda each: each[0])]
    return sorted(lines, key=lambda each: each.ns) if options.sort_by_ns else lines


def _bare(section: Section, *pairs: str, entered: bool = False) -> PaperLine:
    ns, ew = (section.layout.by_id[each].typed_as for each in pairs)
    return PaperLine(ns=ns, ew=ew, entered=entered)


def _line(section: Section, result: Result, no_last_zero: bool) -> PaperLine:
    line = _bare(section, result.ns, result.ew, entered=True)
    line.text = paper_reading.written(section, result, no_last_zero)
    line.outcome, line.score = outcome_view(result), result.points
    line.group = section.groups.get(result.key, AS_DEALT)
    return line


def _winners(ledger: ConsoleCopy, section: Section) -> str:
    if not (section.layout.paper_boards and section.results):
        return ""
    if winners := ledger.session.rules.winners:
        return f"{'One winner' if winners == 1 else 'Two winners'}, as set for this session."
    if pairs := directions.both_ways(section):
        return f"One winner, because {section.layout.by_id[pairs[0]].label} has sat both ways."
    return "Two winners, because no pair has sat both ways."
