"""Renders the Jinja templates in the reader's language. In an HTML page, every value is escaped.

A template writes its own words as `{{ Message("Place") }}`. Writing a value translates it, even a
seat or a decimal, so a class or a link must be given the plain value. Jinja's own `~`, `join`,
`replace` and `format` give English, unless the value has been through the filter `translated`.
"""

import datetime
import re
import textwrap
from copy import copy
from fractions import Fraction
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup, escape

from appliance import __version__
from appliance.bridge.boards import dealer, vulnerability
from appliance.bridge.seats import Side
from appliance.language import DateStyle, Language, readers_language
from appliance.messages import Figure, Message, translated
from appliance.model.phrases import board_count, listed
from appliance.model.results.scoring_methods import Unit
from appliance.model.sessions.import_origins import program_name
from appliance.model.sessions.session import UNDATED
from appliance.model.text import one_line
from appliance.reports import column_headings, notation
from appliance.scoring.figures import amount, as_total, brief, rounded, shown, signed, whole_percent

_TEXT_WIDTH = 80


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def _in_readers_language(value: object) -> object:
    """Translates what a template is about to write. Markup is left, so that it stays markup."""
    return value if isinstance(value, Markup) else translated(value)


def _rich(message: Message, language: Language | None = None) -> Markup:
    """Writes a message that has `<b>` tags, or markup for a value. Other values stay text."""
    bare = copy(message)
    bare.values = {name: f"{{{name}}}" for name in message.values}
    template = re.sub("&lt;(/?b)&gt;", r"<\1>", str(escape(translated(bare, language))))
    values = {
        name: value if isinstance(value, Markup) else translated(value, language)
        for name, value in message.values.items()
    }
    return Markup(template).format_map(values)


def _bold(value: object) -> Markup:
    return Markup("<b>{}</b>").format(translated(value))


def _paragraph(words: object, indent: int = 0) -> str:
    """Wraps words for a text file. Each line after the first is indented by that many spaces."""
    lines = textwrap.wrap(
        translated(words), _TEXT_WIDTH - indent, break_long_words=False, break_on_hyphens=False
    )
    return f"\n{' ' * indent}".join(lines)


def _long_date(date: datetime.date) -> Message:
    return Message("undated") if date == UNDATED else Message.date(date, DateStyle.FULL)


def _short_date(date: datetime.date) -> Message:
    return Message.date(date, DateStyle.SHORT_DAY)


def _true_minus(figure: Figure) -> Figure:
    return Figure(figure.replace("-", "−"))


def _cross_imps(figure: Fraction) -> Figure:
    return _true_minus(as_total(figure, Unit.IMPS))


def _together(names: list[str | Message]) -> Message:
    return Message.joined(map(Message.of, names), " & " if len(names) <= 2 else ", ")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_in_readers_language,
    )
    filters, names = environment.filters, environment.globals
    filters.update(translated=translated, rich=_rich, paragraph=_paragraph, line=one_line)
    filters.update(capital=Message.capitalised, together=_together, listed=listed)
    filters.update(long_date=_long_date, short_date=_short_date, holding=notation.holding)
    filters.update(brief=brief, rounded=rounded, shown=shown, signed=signed, total=as_total)
    filters.update(amount=amount, whole_percent=whole_percent, percentage=notation.percentage)
    filters.update(true_minus=_true_minus, cross_imps=_cross_imps, colon=notation.with_colon)
    names.update(version=__version__, Side=Side, dealer=dealer, vulnerability=vulnerability)
    names.update(Message=Message, Figure=Figure, language=readers_language, bold=_bold)
    names.update(headings=column_headings, board_count=board_count, labelled=notation.labelled)
    names.update(names_of=notation.names_of, UNKNOWN_PLAYER=notation.UNKNOWN_PLAYER)
    names.update(par_words=notation.par_words, program_name=program_name, other_language=None)
    return environment
