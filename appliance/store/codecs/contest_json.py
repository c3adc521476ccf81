"""How matches, rotas and a Swiss are stored. Their fields' names are part of the data format."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from appliance.model.schedule.contest_movement import Running, Swiss
from appliance.model.schedule.matches import (
    Bye,
    Edition,
    Match,
    MatchRuling,
    Subsection,
    Withdrawal,
)
from appliance.model.schedule.plan import Layout

_Json = dict[str, Any]
_OF_LAYOUT: dict[str, Any] = {
    "matches": tuple[Match, ...],
    "byes": tuple[Bye, ...],
    "running": Running,
    "swiss": Swiss,
    "withdrawals": tuple[Withdrawal, ...],
    "subsections": tuple[Subsection, ...],
}


def of_layout(layout: Layout) -> _Json:
    """Nothing for pairs."""
    held = ((name, kind, getattr(layout, name)) for name, kind in _OF_LAYOUT.items())
    stored = {name: dumped(kind, value) for name, kind, value in held if value}
    return stored | {"edition": layout.edition} if layout.matches else stored


def for_layout(stored: _Json) -> _Json:
    """The layout's fields. Matches that name no edition were stored by the first."""
    held = {name: loaded(kind, stored[name]) for name, kind in _OF_LAYOUT.items() if name in stored}
    if "matches" in held:
        held["edition"] = Edition(stored.get("edition", Edition.FIRST))
    return held


def ruling(stored: _Json) -> MatchRuling:
    found: MatchRuling = loaded(MatchRuling, stored)
    return found


def dumped(kind: Any, value: object) -> Any:
    return _adapter(kind).dump_python(value, mode="json")


def loaded(kind: Any, stored: object) -> Any:
    return _adapter(kind).validate_python(stored)


@cache  # made when first wanted, since most nights want none
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
