"""Messages for users, kept as values until a route, report or command writes them out.

Code in the lower layers builds a `Message` and passes it on. It never searches a message's words
to learn what happened: an enum or an error's class says that.
"""

from collections.abc import Iterable
from dataclasses import dataclass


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
        return Message("{text}", text=text)

    @staticmethod
    def joined(parts: Iterable["Message | None"], separator: str = " ") -> "Message":
        """Makes one message of several, leaving out any that is None."""
        present = tuple(each for each in parts if each is not None)
        return Message("{parts}", parts=_Parts(present, separator))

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


@dataclass(frozen=True)
class _Parts:
    """Several messages that are written one after another."""

    messages: tuple[Message, ...]
    separator: str

    def __str__(self) -> str:
        return self.separator.join(map(str, self.messages))
