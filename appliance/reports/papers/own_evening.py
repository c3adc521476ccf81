"""Makes the PDF of one contestant's evening: its card, the ranking, and each board it played."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import cache
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import (
    CondPageBreak,
    Flowable,
    KeepTogether,
    Paragraph,
    SimpleDocTemplate,
    Spacer,
    Table,
)

from appliance.bridge.boards import dealer, vulnerability
from appliance.bridge.seats import Side
from appliance.language import DateStyle, readers_language
from appliance.messages import NO_MESSAGE, Message
from appliance.model.phrases import listed
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import Artificial, PassedOut, Played, Weighted
from appliance.model.results.result import Result
from appliance.model.results.scoring_methods import Unit
from appliance.model.settings.logo import Logo
from appliance.reports.column_headings import CONTRACT, LEAD, PLACE, SAT, SCORE, VERSUS
from appliance.reports.notation import holding, labelled, names_of, percentage
from appliance.reports.papers import hand_records
from appliance.reports.papers.lettering import BOLD, PLAIN, RULE, fitted_font_size, printed, text
from appliance.reports.papers.logo import draw_logo, logo_room
from appliance.reports.papers.ruled_tables import TableStyleCommand
from appliance.scoring.figures import as_total, rounded, shown, signed, whole_percent
from appliance.scoring.insights.insight import Insight
from appliance.scoring.insights.one_result import result_insights
from appliance.scoring.insights.own_boards import OwnBoard, OwnResult
from appliance.views.evening.schemas import EveningCard
from appliance.views.evening.whole_evening import WholeEvening

_MARGIN = 14 * mm
_WIDTH = A4[0] - 2 * _MARGIN - 12  # ReportLab's frame has 6 points of padding on each side.
_GAP = 12
_LOGO_HEIGHT = 12 * mm
_OWN_ROW = HexColor("#fdeebd")
_MOST_BOARDS_TOGETHER = 36
_MOST_LINES_TOGETHER = 72  # A team of eight has four lines for each board.
_MOST_TRAVELLER_LINES = 50  # A longer traveller would not fit on a page, and is left out.


def evening_pdf(evening: WholeEvening, card: EveningCard) -> bytes:
    """Returns the PDF, in the language of the player who asked for it."""
    view, contestant = evening.view, card.pair.id
    date = printed(Message.date(view.date, DateStyle.LONG))
    heading = text(" · ".join(filter(None, (view.club, view.title, date))), 11)
    content = [
        _BesideLogo(evening.logo, heading) if evening.logo else heading,
        *_summary(evening, card),
        *_card(evening, card),
        *(each for insight in card.insights for each in _insight(insight)),
        *_rankings(evening, contestant),
        *_boards(evening, contestant),
    ]
    file = io.BytesIO()
    SimpleDocTemplate(
        file,
        pagesize=A4,
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
        title=f"{view.title}, {date}",
        author=view.club,
        creator="Trickbox",
        lang=readers_language().tag,
        invariant=True,
    ).build(content)
    return file.getvalue()


class _BesideLogo(Flowable):
    """The club's logo, with a paragraph beside it."""

    def __init__(self, logo: Logo, words: Paragraph) -> None:
        super().__init__()
        self._logo, self._words = logo, words
        self.width, self.height, self.spaceAfter = _WIDTH, _LOGO_HEIGHT, 4

    def draw(self) -> None:
        draw_logo(self.canv, self._logo, 0, 0, _LOGO_HEIGHT)
        indent = logo_room(self._logo, _LOGO_HEIGHT)
        _, tall = self._words.wrap(_WIDTH - indent, _LOGO_HEIGHT)
        self._words.drawOn(self.canv, indent, (_LOGO_HEIGHT - tall) / 2)


def _summary(evening: WholeEvening, card: EveningCard) -> Iterator[Flowable]:
    publication, contestant = evening.publication, card.pair.id
    yield text(
        labelled(publication.title(contestant), listed(names_of(publication, contestant))), 20, BOLD
    )
    if card.standing:
        yield text(card.standing.summary, 14, after=3)
    for each in (evening.view.about, *evening.view.notices):
        yield text(each, 10)


def _card(evening: WholeEvening, card: EveningCard) -> Iterator[Flowable]:
    """Yields the scorecard, in two halves side by side, and then any matches and the total."""
    boards, width = evening.boards_of[card.pair.id], (_WIDTH - _GAP) / 2
    # Two halves side by side cannot run over a page, so a long card is in several parts.
    lines_each = max((len(each.results) for each in boards), default=1)
    together = min(_MOST_BOARDS_TOGETHER, _MOST_LINES_TOGETHER // lines_each)
    for start in range(0, len(boards), together):
        part = boards[start : start + together]
        half = (len(part) + 1) // 2
        left, right = (_card_table(evening, each, width) for each in (part[:half], part[half:]))
        yield Spacer(0, 6)
        yield _side_by_side([left], [right], width)
    for each in card.matches:
        yield text(labelled(each.title, each.outcome), 10)
    yield text(Message.joined(card.total), 10)


def _card_table(evening: WholeEvening, boards: Sequence[OwnBoard], width: float) -> Table:
    def opponents(own: OwnResult) -> str:
        pair = own.result.entrant(own.side.other)
        return "–" if own.result.one_sided else escape(evening.publication.number(pair))

    rows: list[list[object]] = [
        [
            board.board,
            own.side.letters,
            opponents(own),
            _outcome(own.result, own.side),
            "" if own.points is None else signed(own.points),
            _worth(evening, board) if own is board.results[-1] else "",
        ]
        for board in boards
        for own in board.results
    ]
    # Translators: This is short for "Board". At most 4 letters.
    headings = [Message("Bd"), SAT, VERSUS, CONTRACT, SCORE]
    widths = [width * each / 20 for each in (2, 2.6, 3, 5.8, 3.3, 3.3)]
    return _table([[*headings, _worth_heading(evening)], *rows], widths, 10, right=2)


def _insight(insight: Insight) -> Iterator[Flowable]:
    boards = None
    if count := len(insight.boards):
        numbers = listed(insight.boards)
        boards = Message.plural("Board: {boards}.", "Boards: {boards}.", count, boards=numbers)
    yield Spacer(0, 5)
    yield KeepTogether(
        [
            text(insight.title, 12, BOLD),
            text(Message.joined([*insight.findings, boards]), 10.5),
            text(insight.basis, 8.5),
        ]
    )


def _rankings(evening: WholeEvening, contestant: EntrantId) -> Iterator[Flowable]:
    publication = evening.publication
    unit = publication.scored.ranking_unit
    for ranking in publication.rankings:
        rows: list[list[object]] = [
            [
                row.place_text,
                escape(row.entrant.number),
                escape(printed(listed(names_of(publication, row.entrant.id)))),
                as_total(row.score, unit)
                if row.percent is None
                else percentage(rounded(row.percent)),
            ]
            for row in ranking.standings
        ]
        own = [n for n, row in enumerate(ranking.standings, 1) if row.entrant.id == contestant]
        who, score = publication.scored.kind.contestant.heading, Message.capitalised(unit.words)
        headings = [PLACE, who, Message("Players"), score]
        yield CondPageBreak(40 * mm)
        yield Spacer(0, 10)
        yield text(ranking.title if len(publication.rankings) > 1 else Message("Ranking"), 14, BOLD)
        yield _table([headings, *rows], [45, 45, _WIDTH - 170, 80], 10, right=1, marked=own)


def _boards(evening: WholeEvening, contestant: EntrantId) -> Iterator[Flowable]:
    """Yields each board's diagram, if it has one, beside its findings and its traveller."""
    for board in evening.boards_of[contestant]:
        record = next((each.record for each in board.results if each.record), None)
        findings = [
            finding
            for own in board.results
            for insight in result_insights(own)
            for finding in insight.findings
        ]
        if record:
            left: list[Flowable] = [hand_records.BoardDiagram(record)]
        else:
            facts = Message(
                "Dealer {dealer}, {vulnerable}",
                dealer=dealer(board.board).word,
                vulnerable=hand_records.VULNERABLE[vulnerability(board.board)],
            )
            left = [text(Message("Board {board}", board=board.board), 16, BOLD), text(facts, 10)]
        right = [*_traveller(evening, contestant, board), text(Message.joined(findings), 9.5)]
        yield Spacer(0, 10)
        yield _side_by_side(left, right, hand_records.BoardDiagram.WIDTH)


def _traveller(evening: WholeEvening, contestant: EntrantId, board: OwnBoard) -> list[Flowable]:
    publication = evening.publication
    traveller = publication.scored.field_of[contestant].travellers[board.board]
    own = {each.result.key for each in board.results}
    lines = [each for each in traveller.lines if each.result.counts]
    if len(lines) > _MOST_TRAVELLER_LINES:
        lines = [each for each in lines if each.result.key in own]
    rows = [
        [
            *(escape(publication.number(line.result.entrant(side))) for side in Side),
            _outcome(line.result, Side.NS),
            _lead(line.result),
            "" if line.result.points is None else signed(line.result.points),
            *(_worth(evening, OwnBoard(0, (), line.figure(s), traveller.top)) for s in Side),
        ]
        for line in lines
    ]
    sides = [side.letters for side in Side]
    headings = [*sides, CONTRACT, LEAD, SCORE, *sides]
    width = _WIDTH - hand_records.BoardDiagram.WIDTH - _GAP
    widths = [width * each / 21 for each in (2.4, 2.4, 5.6, 2.4, 3, 2.6, 2.6)]
    marked = [place for place, each in enumerate(lines, 1) if each.result.key in own]
    return [_table([headings, *rows], widths, 9, right=3, marked=marked)]


def _worth(evening: WholeEvening, board: OwnBoard) -> str:
    if board.percent is not None:
        return printed(percentage(whole_percent(board.percent)))
    return "" if board.figure is None else shown(board.figure, evening.publication.scored.unit)


def _worth_heading(evening: WholeEvening) -> Message:
    unit = evening.publication.scored.unit
    return NO_MESSAGE if unit is Unit.MATCHPOINTS else Message.capitalised(unit.words)


def _outcome(result: Result, side: Side) -> str:
    """Returns a result's contract in ReportLab's markup, or says why it has none."""
    outcome = result.outcome(side)
    if result.ruled or isinstance(outcome, Weighted):
        return escape(printed(Message("Ruling")))
    if isinstance(outcome, Played):
        level, strain, risk = outcome.contract.level, outcome.contract.strain, outcome.contract.risk
        declarer, margin = printed(outcome.declarer), outcome.margin.replace("-", "−")
        return f"{level}{hand_records.suit_markup(strain)}{risk.lower()} {declarer} {margin}"
    if isinstance(outcome, Artificial):
        return escape(printed(Message("Awarded {percent}%", percent=outcome.percent)))
    return escape(printed(Message("Passed out"))) if isinstance(outcome, PassedOut) else ""


def _lead(result: Result) -> str:
    outcome = result.ns_outcome
    if not (isinstance(outcome, Played) and outcome.lead) or result.ruled:
        return ""
    return hand_records.suit_markup(outcome.lead.suit) + holding(outcome.lead.rank)


def _table(
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    size: float,
    right: int,
    marked: Sequence[int] = (),
) -> Table:
    """Returns a table of markup under a row of headings. The last `right` columns are figures."""

    @cache
    def style(font: str, points: float, column: int) -> ParagraphStyle:
        is_figure = column >= len(widths) - right
        return ParagraphStyle(
            "",
            fontName=font,
            fontSize=points,
            leading=1.15 * size,
            alignment=TA_RIGHT if is_figure else TA_LEFT,
        )

    def heading(column: int, words: str) -> Paragraph:
        points = fitted_font_size(words, BOLD, size, widths[column] - 5)
        return Paragraph(escape(words), style(BOLD, points, column))

    def cell(column: int, markup: str) -> Paragraph:
        # A word is made smaller rather than broken: Welsh "Dn–Gn" must not read as "Dn–G".
        words = re.sub("<[^>]*>", "", markup)
        widest = max(words.split(" "), key=lambda each: stringWidth(each, PLAIN, size))
        points = fitted_font_size(widest, PLAIN, size, widths[column] - 5)
        return Paragraph(markup, style(PLAIN, points, column))

    cells = [[heading(column, printed(each)) for column, each in enumerate(rows[0])]]
    cells += ([cell(column, printed(each)) for column, each in enumerate(row)] for row in rows[1:])
    commands: list[TableStyleCommand] = [
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, RULE),
        *_padding(across=2, down=1),
        *(("BACKGROUND", (0, row), (-1, row), _OWN_ROW) for row in marked),
    ]
    return Table(cells, list(widths), style=commands, repeatRows=1, spaceAfter=4)


def _side_by_side(left: Sequence[Flowable], right: Sequence[Flowable], width: float) -> Table:
    commands = [("VALIGN", (0, 0), (-1, -1), "TOP"), *_padding(across=0, down=0)]
    widths = [width, _GAP, _WIDTH - width - _GAP]
    return Table([[list(left), "", list(right)]], widths, style=commands, spaceAfter=4)


def _padding(across: float, down: float) -> list[TableStyleCommand]:
    sizes = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    return [(f"{edge}PADDING", (0, 0), (-1, -1), size) for edge, size in sizes.items()]
