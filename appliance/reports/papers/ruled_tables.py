"""Sets the ruled tables of the papers, so that no word is wider than its column."""

from collections.abc import Iterable, Sequence
from typing import Any

from reportlab.platypus import Table

from appliance.messages import Message
from appliance.model.text import spans
from appliance.reports.papers.lettering import (
    BOLD,
    INK,
    LARGE_PRINT,
    LEADING,
    PLAIN,
    SHADE,
    USUAL_LETTERING,
    Lettering,
    TextLines,
    fitted_font_size,
    longest_word,
    wrapped,
)

TableStyleCommand = tuple[Any, ...]
Rows = Sequence[Sequence[object]]

_HEADING_SIZE = 9
_SMALLEST_HEADING = 7  # A column is widened if its heading would otherwise be smaller than this.
_PADDING = 3


class RuledGrid:
    """Rows under their headings, with the columns' widths settled and the rows' height open.

    A message in a cell is written in each language. Any other value is a figure.
    """

    def __init__(
        self, rows: Rows, widths: Sequence[float], lettering: Lettering = USUAL_LETTERING
    ) -> None:
        self._lettering, self._body = lettering, rows[1:]
        self._padding = _PADDING * (3 if lettering.large else 1)
        self._widths = _widened(widths, list(map(self._least_width, zip(*rows, strict=True))))
        self._headings = list(map(self._heading, rows[0], self._widths))
        self.headings_height = max(each.height for each in self._headings) + 5

    def table(self, row_height: float, size: float, *more: TableStyleCommand) -> Table:
        """Returns the table. Each column's type is as large as its longest entry allows."""
        style: list[TableStyleCommand] = [
            ("ALIGN", (0, 0), (-1, -1), "CENTER"),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
            ("GRID", (0, 0), (-1, -1), 0.4, self._lettering.rule_ink),
            ("LINEBELOW", (0, 0), (-1, 0), 1, INK),
            *((f"{edge}PADDING", (0, 0), (-1, -1), 0) for edge in ("TOP", "LEFT", "RIGHT")),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
        ]
        cells = [[""] * len(self._widths) for _ in self._body]
        heights = [row_height] * len(self._body)
        for column, width in enumerate(self._widths):
            for is_message in (False, True):
                alike = {
                    row: values[column]
                    for row, values in enumerate(self._body)
                    if isinstance(values[column], Message) is is_message and values[column] != ""
                }
                texts, most = self._fitted(list(alike.values()), width, row_height, size)
                for row, words in zip(alike, texts, strict=True):
                    cells[row][column], at = words, (column, row + 1)
                    heights[row] = max(heights[row], _height_of(words, most) + 2)
                    style.append(("FONT", at, at, PLAIN, most, LEADING * most))
                    style.append(("BOTTOMPADDING", at, at, most / 4))  # This centres the figures.
        return Table(
            [self._headings, *cells],
            self._widths,
            [self.headings_height, *heights],
            style=[*style, *more],
            repeatRows=1,
            spaceAfter=4,
        )

    def _least_width(self, column: Sequence[object]) -> float:
        size = self._lettering.size(_SMALLEST_HEADING)
        values = column if self._lettering.large else column[:1]
        versions = (each for value in values for each in self._lettering.versions(value))
        return max(longest_word(each, BOLD, size) for each in versions) + self._padding + 0.1

    def _heading(self, heading: object, width: float) -> TextLines:
        size, room = self._lettering.size(_HEADING_SIZE), width - self._padding
        versions = zip(self._lettering.versions(heading), (BOLD, PLAIN), strict=False)
        lines = [line for words, font in versions for line in wrapped(words, font, size, room)]
        return TextLines(lines, room, 0.5)

    def _fitted(
        self, values: list[object], width: float, height: float, size: float
    ) -> tuple[list[str], float]:
        """Returns the words of some cells in a column, and the one size that suits them all.

        Two languages go side by side or one above the other, whichever lets them be larger.
        """
        room = width - max(self._padding, _PADDING + size / 3)

        def largest(texts: list[str]) -> float:
            across = (fitted_font_size(x, BOLD, size, room) for e in texts for x in e.split("\n"))
            down = ((height - 2) / _height_of(each, 1) for each in texts)
            return min([size, *across, *down])

        versions = list(map(self._lettering.versions, values))
        beside, above = ([between.join(each) for each in versions] for between in (" / ", "\n"))
        best = max(beside, above, key=largest)
        if not self._lettering.large or largest(best) >= LARGE_PRINT:
            return best, largest(best)
        # Large print does not shrink. Its words wrap, and its rows grow.
        cells = [wrapped(each, BOLD, LARGE_PRINT, width - self._padding) for each in above]
        texts = ["\n".join(line.words for line in lines) for lines in cells]
        return texts, min(line.size for lines in cells for line in lines)


def _height_of(words: str, size: float) -> float:
    return LEADING * size * (1 + words.count("\n"))


def _widened(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Gives each column its least width, at the cost of those that have room to spare."""
    left_over = sum(widths) - sum(least)
    if left_over <= 0:
        return column_widths(sum(widths), *least)
    spare = [max(0, width - needed) for width, needed in zip(widths, least, strict=True)]
    return [a + b for a, b in zip(least, column_widths(left_over, *spare), strict=True)]


def column_widths(width: float, *parts: float) -> list[float]:
    """Divides a width in proportion to `parts`."""
    return [width * part / sum(parts) for part in parts]


def marked_row(row: int, lettering: Lettering) -> TableStyleCommand:
    """Makes a row stand out, by shading it or, in large print, by a heavy line around it."""
    if lettering.large:
        return "BOX", (0, row), (-1, row), 2.5, INK
    return "BACKGROUND", (0, row), (-1, row), SHADE


def board_cell(boards: Iterable[int]) -> str:
    """Writes board numbers for a cell of a table: `5–6, 9`."""
    return ", ".join(spans(boards))
