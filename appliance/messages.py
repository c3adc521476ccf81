"""Messages for users, kept as values until a route, report or command writes them out.

Code in the lower layers builds a `Message` and passes it on. It never searches a message's words
to learn what happened: an enum or an error's class says that.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic_core import core_schema


class Message:
    """A sentence for a user, as an English template and the values that go in its placeholders.

    The template is always a literal, so it can be a key in a catalogue of translations, and a
    user's own text is only ever a value. A value may be another message. `str()` gives the English.

        Message("Pair {pair} has already played board {board}.", pair=7, board=12)
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @staticmethod
    def verbatim(text: str) -> "Message":
        """Wraps words that are not ours to translate, such as another program's error."""
        return Message("{text}", text=text) if text else NO_MESSAGE

    @staticmethod
    def joined(parts: Iterable["Message | None"], separator: str = " ") -> "Message":
        """Makes one message of several, leaving out any that is None or empty."""
        present = tuple(filter(None, parts))
        return Message("{parts}", parts=_Parts(present, separator)) if present else NO_MESSAGE

    @staticmethod
    def capitalised(phrase: "Message | str") -> "Message":
        """Makes a phrase, such as "board 3 at table 2", fit to begin a sentence."""
        return Message("{phrase}", phrase=_Capitalised(phrase))

    def __bool__(self) -> bool:
        return bool(self.template)

    def __str__(self) -> str:
        return self.template.format_map(self.values)

    def __repr__(self) -> str:
        return f"Message({self.template!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """Tells pydantic that a field of this type is a string in JSON."""
        from_text = core_schema.no_info_after_validator_function(
            cls.verbatim, core_schema.str_schema()
        )
        return core_schema.json_or_python_schema(
            json_schema=from_text,
            python_schema=core_schema.union_schema(
                [core_schema.is_instance_schema(cls), from_text]
            ),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )


NO_MESSAGE = Message("")  # It is false, and its words are the empty string.


@dataclass(frozen=True)
class _Parts:
    """Several messages that are written one after another."""

    messages: tuple[Message, ...]
    separator: str

    def __str__(self) -> str:
        return self.separator.join(map(str, self.messages))


@dataclass(frozen=True)
class _Capitalised:
    """A phrase that is written with a capital first letter."""

    phrase: Message | str

    def __str__(self) -> str:
        words = str(self.phrase)
        return words[:1].upper() + words[1:]
