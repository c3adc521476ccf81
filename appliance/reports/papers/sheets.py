"""Prints cards on sheets of paper with lines to cut along, and sets their text and tables."""

import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from appliance.messages import Message
from appliance.model.settings.logo import Logo
from appliance.model.text import spans
from appliance.reports.papers.logo import draw_logo, logo_room

# PDF's built-in fonts lack letters such as the Welsh ŵ.
PLAIN, BOLD = "Plain", "Bold"
for _name, _weight in ((PLAIN, "Regular"), (BOLD, "Bold")):
    _file = files("font_source_sans_pro") / "files" / f"SourceSansPro-{_weight}.ttf"
    registerFont(TTFont(_name, io.BytesIO(_file.read_bytes())))

INK, GREY, RULE, SHADE = map(HexColor, ("#000000", "#444444", "#999999", "#e6e6e6"))
_MARGIN, _FOOT = 7 * mm, 4.5 * mm  # Most printers cannot reach the last 5 mm.
_LOGO_HEIGHT = 8 * mm
HEADINGS_HEIGHT = 62  # The headings above a card's first row take this many points.
_ZOOMS = [per_cent / 100 for per_cent in range(125, 39, -5)]

CardContent = list[Flowable]
TableStyleCommand = tuple[Any, ...]


@dataclass(frozen=True)
class CardSheet:
    """A size of paper, divided into a grid of cards. Each card has any logo at its foot."""

    size: tuple[float, float]
    across: int
    down: int
    logo: Logo | None

    @property
    def margin(self) -> float:
        return _MARGIN * (2 if self.size[0] / self.across > 150 * mm else 1)

    @property
    def width(self) -> float:
        """The width of a card's content, in points."""
        return self.size[0] / self.across - 2 * self.margin

    @property
    def height(self) -> float:
        return self.size[1] / self.down - 2 * self.margin - self._foot_height

    @property
    def _foot_height(self) -> float:
        return _LOGO_HEIGHT + 1 * mm if self.logo else _FOOT

    def single_card_pdf(
        self, card_for: Callable[[float], CardContent], title: str, foot: str
    ) -> bytes:
        """Returns a PDF of one card, made for whatever width lets it be printed largest."""
        for zoom in _ZOOMS:
            card = card_for(self.width / zoom)
            heights = (each.wrap(self.width / zoom, 0)[1] + each.getSpaceAfter() for each in card)
            if zoom * sum(heights) <= self.height:
                break
        return self.cards_pdf([card], title, foot, zoom)

    def cards_pdf(
        self, cards: Sequence[CardContent], title: str, foot: str, zoom: float = 1
    ) -> bytes:
        """Returns a PDF of the cards. One that is too full is shrunk, and never cut off."""
        file = io.BytesIO()
        canvas = new_canvas(file, self.size, title)
        for index, card in enumerate(cards):
            row, column = divmod(index % (self.across * self.down), self.across)
            if (row, column) == (0, 0):
                if index:
                    canvas.showPage()
                self._cutting_lines(canvas)
            left = column * self.size[0] / self.across + self.margin
            bottom = (self.down - 1 - row) * self.size[1] / self.down + self.margin
            room = self.width / zoom, self.height / zoom
            canvas.saveState()
            canvas.transform(zoom, 0, 0, zoom, left, bottom + self._foot_height)
            frame = Frame(0, 0, *room, 0, 0, 0, 0)
            frame.addFromList([KeepInFrame(*room, card, mode="shrink")], canvas)
            canvas.restoreState()
            self._foot(canvas, foot, left, bottom)
        canvas.save()
        return file.getvalue()

    def _foot(self, canvas: Canvas, words: str, left: float, bottom: float) -> None:
        draw_logo(canvas, self.logo, left, bottom, _LOGO_HEIGHT)
        indent = logo_room(self.logo, _LOGO_HEIGHT)
        rise = _LOGO_HEIGHT / 2 - 1 * mm if self.logo else 0
        canvas.setFillColor(GREY)
        canvas.setFont(PLAIN, fitted_font_size(words, PLAIN, 8, self.width - indent))
        canvas.drawString(left + indent, bottom + rise, words)

    def _cutting_lines(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.saveState()
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(0.4)
        canvas.setDash(3, 3)
        for x in (width * n / self.across for n in range(1, self.across)):
            canvas.line(x, 0, x, height)
        for y in (height * n / self.down for n in range(1, self.down)):
            canvas.line(0, y, width, y)
        canvas.restoreState()


def new_canvas(file: io.BytesIO, size: tuple[float, float], title: str) -> Canvas:
    """Starts a PDF. The same drawing always gives the same bytes."""
    canvas = Canvas(file, size, invariant=True, lang="en-GB")
    canvas.setTitle(title)
    canvas.setCreator("Trickbox")
    return canvas


def footer(club_name: str, title: str) -> str:
    """Returns the line at the foot of each card."""
    return " · ".join(filter(None, (club_name, title)))


def board_ranges(boards: Iterable[int]) -> str:
    """Writes board numbers for a cell of a table: `5–6, 9`."""
    return ", ".join(spans(boards))


def shaded_row(row: int) -> TableStyleCommand:
    return "BACKGROUND", (0, row), (-1, row), SHADE


def fitted_font_size(words: str, font: str, size: float, width: float) -> float:
    """Returns the font size, reduced if the words would not otherwise fit the width."""
    return min(size, size * width / max(1, stringWidth(words, font, size)))


def text(
    words: str | Message,
    size: float = 11,
    font: str = PLAIN,
    after: float = 1,
    bullet: bool = False,
) -> Paragraph:
    style = ParagraphStyle(
        "",
        fontName=font,
        fontSize=size,
        leading=1.2 * size,
        spaceAfter=after,
        leftIndent=size if bullet else 0,
        bulletFontName=font,
        bulletFontSize=size,
    )
    return Paragraph(escape(str(words)), style, "•" if bullet else None)


def heading(left: str | Message, right: str | Message, width: float, size: float = 26) -> Table:
    style: list[TableStyleCommand] = [
        ("FONT", (0, 0), (0, 0), BOLD, size),
        ("FONT", (1, 0), (1, 0), PLAIN, 11),
        ("ALIGN", (1, 0), (1, 0), "RIGHT"),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("RIGHTPADDING", (0, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), 0),
    ]
    return Table([[str(left), str(right)]], [width / 2] * 2, style=style, spaceAfter=3)


def ruled_table(
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    row_height: float,
    size: float,
    *more: TableStyleCommand,
) -> Table:
    """Returns a ruled table whose first row is the headings.

    Each column's type is as large as its longest entry allows.
    """
    cells = [[str(cell) for cell in row] for row in rows]
    style: list[TableStyleCommand] = [
        ("ALIGN", (0, 0), (-1, -1), "CENTER"),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("GRID", (0, 0), (-1, -1), 0.4, RULE),
        ("LINEBELOW", (0, 0), (-1, 0), 1, INK),
        ("FONT", (0, 0), (-1, 0), BOLD, min(9, size), min(9, size) + 0.5),
        ("TOPPADDING", (0, 0), (-1, -1), 0),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
    ]
    for column, width in enumerate(widths):
        lines = (line for row in cells[1:] for line in row[column].split("\n"))
        most = min(fitted_font_size(line, BOLD, size, width - 3 - size / 3) for line in lines)
        style.append(("FONT", (column, 1), (column, -1), PLAIN, most, 1.15 * most))
    tall = 1 + max(cell.count("\n") for cell in cells[0])
    heights = [5 + 10 * tall, *[row_height] * (len(cells) - 1)]
    return Table(cells, list(widths), heights, style=[*style, *more], spaceAfter=4)


def fitted_table(
    rows: list[list[object]], widths: list[float], room: float, *more: TableStyleCommand
) -> CardContent:
    """Returns a ruled table whose rows share that much height, within legible limits."""
    height = max(11, min(30, room / (len(rows) - 1)))
    return [ruled_table(rows, widths, height, min(16, 0.72 * height), *more)]


def column_widths(width: float, *parts: float) -> list[float]:
    """Divides a width in proportion to `parts`."""
    return [width * part / sum(parts) for part in parts]
