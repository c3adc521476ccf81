"""Makes the PDF of hand records, twelve to an A4 sheet."""

import io
from collections.abc import Sequence

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from appliance.bridge.boards import Vulnerability
from appliance.bridge.contracts import Strain
from appliance.bridge.deals import SPADES_FIRST
from appliance.bridge.makeable import Makeable, Par
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat, Side
from appliance.messages import Message
from appliance.model.settings.logo import Letterhead
from appliance.reports.papers.logo import draw_logo, logo_room
from appliance.reports.papers.sheets import (
    BOLD,
    GREY,
    INK,
    PLAIN,
    RULE,
    fitted_font_size,
    new_canvas,
)
from appliance.scoring.figures import signed

_ACROSS, _DOWN = 3, 4
_MARGIN, _HEAD, _PAD = 8 * mm, 9 * mm, 5
_WIDTH = (A4[0] - 2 * _MARGIN) / _ACROSS
_HEIGHT = (A4[1] - 2 * _MARGIN - _HEAD) / _DOWN
_LOGO_HEIGHT = 9 * mm
_SIZE, _LINE = 12, 13.4
_SUIT_FONT, _SUITS = "ZapfDingbats", {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_RED = HexColor("#b3151b")
VULNERABLE = {
    Vulnerability.NONE: Message("None vul"),
    Vulnerability.NS: Message("N–S vul"),
    Vulnerability.EW: Message("E–W vul"),
    Vulnerability.ALL: Message("Both vul"),
}
# Each hand has a left edge, a top line and a width.
_PLACES = {
    Seat.NORTH: (0.36 * _WIDTH, 0, 0.6 * _WIDTH),
    Seat.WEST: (_PAD, 4.4, 0.38 * _WIDTH),
    Seat.EAST: (0.6 * _WIDTH, 4.4, 0.38 * _WIDTH),
    Seat.SOUTH: (0.36 * _WIDTH, 8.8, 0.6 * _WIDTH),
}


def hand_records(records: Sequence[Record], title: str, club: Letterhead) -> bytes:
    file = io.BytesIO()
    canvas = new_canvas(file, A4, title)
    top = A4[1] - _MARGIN - _HEAD
    for index, record in enumerate(records):
        row, column = divmod(index % (_ACROSS * _DOWN), _ACROSS)
        if (row, column) == (0, 0):
            if index:
                canvas.showPage()
            _heading(canvas, top + 3 * mm, title, club)
        canvas.saveState()
        canvas.translate(_MARGIN + column * _WIDTH, top - row * _HEIGHT)
        _board(canvas, record)
        canvas.restoreState()
    canvas.save()
    return file.getvalue()


class BoardDiagram(Flowable):
    """One board of the hand records, to go in another document."""

    WIDTH = _WIDTH

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record, self.width, self.height = record, _WIDTH, _HEIGHT

    def draw(self) -> None:
        self.canv.translate(0, _HEIGHT)
        _board(self.canv, self._record)


def suit_markup(strain: str) -> str:
    """Returns a suit's symbol, or NT, in the markup of a ReportLab paragraph."""
    if strain not in _SUITS:
        return strain
    ink = _RED if strain in "HD" else INK
    return f'<font name="{_SUIT_FONT}" color="{ink.hexval()}">{_SUITS[strain]}</font>'


def _heading(canvas: Canvas, y: float, title: str, club: Letterhead) -> None:
    draw_logo(canvas, club.logo, _MARGIN, y - 2 * mm, _LOGO_HEIGHT)
    indent = logo_room(club.logo, _LOGO_HEIGHT)
    canvas.setFont(BOLD, fitted_font_size(title, BOLD, 15, 1.9 * _WIDTH - indent))
    canvas.drawString(_MARGIN + indent, y, title)
    canvas.setFont(PLAIN, fitted_font_size(club.name, PLAIN, 11, _WIDTH))
    canvas.drawRightString(A4[0] - _MARGIN, y, club.name)


def _write(
    canvas: Canvas, x: float, y: float, words: str, size: float, font: str = PLAIN, ink: Color = INK
) -> float:
    """Draws text, and returns the x coordinate at which it ends."""
    canvas.setFillColor(ink)
    canvas.setFont(font, size)
    canvas.drawString(x, y, words)
    return x + stringWidth(words, font, size)


def _strain(canvas: Canvas, x: float, y: float, strain: str, size: float) -> float:
    if strain not in _SUITS:
        return _write(canvas, x, y, strain, size)
    ink = _RED if strain in "HD" else INK
    return _write(canvas, x, y, _SUITS[strain], 0.92 * size, _SUIT_FONT, ink)


def _board(canvas: Canvas, record: Record) -> None:
    """Draws one board, with the canvas's origin at its top left corner."""
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.5)
    canvas.rect(0, -_HEIGHT, _WIDTH, _HEIGHT)
    _write(canvas, _PAD, -22, str(record.board), 22, BOLD)
    _write(canvas, _PAD, -35, str(Message("Dealer {dealer}", dealer=record.dealer)), 9.5)
    _write(canvas, _PAD, -46, str(VULNERABLE[record.vulnerable]), 9.5)
    for seat, (x, line, room) in _PLACES.items():
        for place, suit in enumerate(SPADES_FIRST):
            y = -15 - (line + place) * _LINE
            ranks = " ".join(record.deal.holding(seat, suit)).replace("T", "10") or "–"
            if stringWidth(ranks, PLAIN, _SIZE) > room - 11:
                ranks = ranks.replace(" ", "")
            _strain(canvas, x, y, suit, _SIZE)
            _write(canvas, x + 11, y, ranks, fitted_font_size(ranks, PLAIN, _SIZE, room - 11))
    _points(canvas, record)
    if record.makeable:
        _makeable(canvas, record.makeable)
    if record.par:
        _par(canvas, record.par)


def _points(canvas: Canvas, record: Record) -> None:
    x, y = 0.495 * _WIDTH, -15 - 5.9 * _LINE
    canvas.roundRect(x - 15, y - 13, 30, 32, 3)
    canvas.setFillColor(GREY)
    canvas.setFont(PLAIN, 8)
    for seat, (across, up) in zip(Seat, ((0, 10), (8, 0), (0, -10), (-8, 0)), strict=True):
        canvas.drawCentredString(x + across, y + up, str(record.deal.points(seat)))


def _makeable(canvas: Canvas, makeable: Makeable) -> None:
    top, size, step = -15 - 8.8 * _LINE, 8.5, 9.3
    for column, strain in enumerate(Strain):
        _strain(canvas, _PAD + 8 + column * step, top, strain, 7.5)
    for row, seat in enumerate((*Side.NS.seats, *Side.EW.seats), 1):
        _write(canvas, _PAD - 1, top - row * 10, seat, size, ink=GREY)
        for column, strain in enumerate(Strain):
            level = str(makeable.level(seat, strain) or "–")
            _write(canvas, _PAD + 9 + column * step, top - row * 10, level, size)


def _par(canvas: Canvas, par: Par) -> None:
    y, size = 5 - _HEIGHT, 8.5
    label = Message("Par {score}", score=signed(par.score))
    x = _write(canvas, _PAD - 1, y, f"{label}  ", size, BOLD)
    for place, each in enumerate(par.contracts[:2]):
        comma = ", " if place else ""
        x = _write(canvas, x, y, f"{comma}{each.contract.level}", size)
        x = _strain(canvas, x, y, each.contract.strain, size)
        result = each.contract.risk.lower() + each.margin.replace("-", "−")
        x = _write(
            canvas,
            x,
            y,
            str(Message("{result} by {declarer}", result=result, declarer=each.by)),
            size,
        )
