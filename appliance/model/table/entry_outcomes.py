"""What becomes of a result that a table sends."""

from dataclasses import dataclass

from appliance.messages import Message


@dataclass(frozen=True)
class EntryTaken:
    """The outcome of an entry that was dealt with as the table expects, so it is told nothing."""


@dataclass(frozen=True)
class EntryReferred:
    """The outcome of an entry that the table expected to be scored, but the director now has."""

    explanation: Message


EntryOutcome = EntryTaken | EntryReferred
