"""Who took an action in a session's history: the director or a table, and never a named person."""

from dataclasses import dataclass

from appliance.messages import Message


@dataclass(frozen=True)
class DirectorActor:
    """Whoever was at the console."""

    @property
    def name(self) -> Message:
        return Message("Director")


@dataclass(frozen=True)
class TableActor:
    """A tablet or a player's phone at a table."""

    table: int
    earlier_phone: bool = False  # The device no longer held the table when its entry arrived.

    @property
    def name(self) -> Message:
        if self.earlier_phone:
            return Message("Table {table}'s earlier phone", table=self.table)
        return Message("Table {table}", table=self.table)


@dataclass(frozen=True)
class UnknownActor:
    """A kind of actor from another version of Trickbox, in the words that it stored."""

    words: str

    @property
    def name(self) -> Message:
        return Message.verbatim(self.words[:1].upper() + self.words[1:])


Actor = DirectorActor | TableActor | UnknownActor

DIRECTOR = DirectorActor()
