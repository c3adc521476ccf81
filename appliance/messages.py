"""Messages for users, kept as values until a route, report or command writes them out.

Code in the lower layers builds a `Message` and passes it on. It never searches a message's words
to learn what happened: an enum or an error's class says that.

`str()` always gives English, so what is stored, logged or written for another program cannot
change with the language. Only `translated` and JSON give the reader's language.
"""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import SupportsFloat, cast

from pydantic_core import core_schema

from appliance.language import ENGLISH, DateStyle, Language, readers_language


def translated(value: object, language: Language | None = None) -> str:
    """Writes a message, or any value that can go in one, in a language or else the reader's.

    A value that differs between languages, such as a contract, has a method `in_language`.
    """
    language = language or readers_language()
    if isinstance(value, float | Decimal):
        value = Figure(value)
    in_language = getattr(type(value), "in_language", None)
    return in_language(value, language) if in_language else str(value)


class Message:
    """A sentence for a user, as an English template and the values that go in its placeholders.

    The template is always a literal, so it can be a key in a catalogue of translations, and a
    user's own text is only ever a value. A value may be another message.

        Message("Pair {pair} has already played board {board}.", pair=7, board=12)
    """

    __slots__ = ("context", "plural_template", "template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values
        self.context = ""
        self.plural_template = ""

    @staticmethod
    def plural(one: str, other: str, /, count: SupportsFloat, **values: object) -> "Message":
        """Makes a message whose wording depends on a count. Other languages may have more forms.

        Message.plural("{count} board is missing.", "{count} boards are missing.", count=3)
        """
        message = Message(one, count=count, **values)
        message.plural_template = other
        return message

    @staticmethod
    def in_context(context: str, template: str, /, **values: object) -> "Message":
        """Makes a message that is translated apart from others with the same English.

        Message.in_context("opening lead", "Lead")
        """
        message = Message(template, **values)
        message.context = context
        return message

    @staticmethod
    def verbatim(text: str) -> "Message":
        """Wraps words that are not ours to translate, such as another program's error."""
        return Message("{text}", text=text) if text else NO_MESSAGE

    @staticmethod
    def of(value: object) -> "Message":
        """Makes a message of a value alone, such as a contract, a figure or a name."""
        return value if isinstance(value, Message) else Message("{value}", value=value)

    @staticmethod
    def joined(parts: Iterable["Message | None"], separator: str = " ") -> "Message":
        """Makes one message of several, leaving out any that is None or empty."""
        present = tuple(filter(None, parts))
        return Message("{parts}", parts=Joined(present, separator)) if present else NO_MESSAGE

    @staticmethod
    def capitalised(phrase: "Message | str") -> "Message":
        """Makes a phrase, such as "board 3 at table 2", fit to begin a sentence."""
        return Message("{phrase}", phrase=Capitalised(phrase))

    @staticmethod
    def date(day: datetime.date, style: DateStyle = DateStyle.NUMERIC) -> "Message":
        """Makes a message of a date, which each language writes in its own way."""
        return Message("{date}", date=WrittenDate(day, style))

    def in_language(self, language: Language) -> str:
        if self.plural_template:
            count = float(cast(SupportsFloat, self.values["count"]))
            template = language.plural_template(self.template, self.plural_template, count)
        else:
            template = language.template(self.template, self.context)
        words = template.format_map({k: translated(v, language) for k, v in self.values.items()})
        return _with_capital(words) if self._begins_with_moved_phrase(template) else words

    def _begins_with_moved_phrase(self, translation: str) -> bool:
        """Whether a translation has moved a phrase such as "pair 7" to the start of a sentence."""
        if not (translation.startswith("{") and self.template[:1].isupper()):
            return False
        return isinstance(self.values.get(translation[1:].partition("}")[0]), Message)

    def __bool__(self) -> bool:
        return bool(self.template)

    def __str__(self) -> str:
        return self.in_language(ENGLISH)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Message({self.template!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return all(getattr(self, each) == getattr(other, each) for each in self.__slots__)

    def __hash__(self) -> int:
        return hash(self.template)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """Tells pydantic that a field of this type is a string in JSON, in the reader's words."""
        from_text = core_schema.no_info_after_validator_function(
            cls.verbatim, core_schema.str_schema()
        )
        return core_schema.json_or_python_schema(
            json_schema=from_text,
            python_schema=core_schema.union_schema(
                [core_schema.is_instance_schema(cls), from_text]
            ),
            serialization=core_schema.plain_serializer_function_ser_schema(
                translated, info_arg=False, return_schema=core_schema.str_schema()
            ),
        )


NO_MESSAGE = Message("")  # It is false, and its words are the empty string.


class Figure(str):
    """A number as English writes it, such as `1,204.5` or `30%`. Other languages differ."""

    __slots__ = ()

    def in_language(self, language: Language) -> str:
        if self.endswith("%"):
            return Message("{percent}%", percent=Figure(self[:-1])).in_language(language)
        signs = {ord("."): language.decimal_sign, ord(","): language.thousands_sign}
        return self.translate(signs)

    def __float__(self) -> float:
        return float(self.replace(",", "").replace("−", "-"))


@dataclass(frozen=True)
class Joined:
    """Several messages that are written one after another."""

    messages: tuple[Message, ...]
    separator: str

    def in_language(self, language: Language) -> str:
        return self.separator.join(translated(each, language) for each in self.messages)


@dataclass(frozen=True)
class Capitalised:
    """A phrase that is written with a capital first letter."""

    phrase: Message | str

    def in_language(self, language: Language) -> str:
        return _with_capital(translated(self.phrase, language))


def _with_capital(words: str) -> str:
    return words[:1].upper() + words[1:]


@dataclass(frozen=True)
class WrittenDate:
    """A date, and the way in which it is to be written."""

    day: datetime.date
    style: DateStyle

    def in_language(self, language: Language) -> str:
        return language.date(self.day, self.style)
