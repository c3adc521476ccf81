"""Editable values with the version that a client reads and sends back, to detect conflicts."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from appliance.model.box.box_settings import Network
from appliance.model.sessions.rules import Conventions, Rules
from appliance.model.sessions.session import Details
from appliance.model.settings.competitions import CompetitionRules, CompetitionSettings
from appliance.model.settings.settings import Settings
from appliance.model.versions import VERSION_PATTERN, Editable

_T = TypeVar("_T")

Version = Annotated[
    str | None,
    Field(
        pattern=VERSION_PATTERN,
        description=(
            "Opaque. Send it back as it was read, and only the fields that you changed are saved. "
            "With none, every field is. After a save, read again for the new one"
        ),
    ),
]


@dataclass(frozen=True)
class VersionedSettings(Settings):
    """The club's settings, with their version."""

    version: Version = None


@dataclass(frozen=True)
class VersionedNetwork(Network):
    """A box's Wi-Fi settings, with their version."""

    version: Version = None


@dataclass(frozen=True)
class VersionedProgramme(CompetitionSettings):
    """How the club runs the standard competitions, with its version."""

    version: Version = None


@dataclass(frozen=True)
class VersionedRecipe(CompetitionRules):
    """One of the club's own competitions, with its version."""

    version: Version = None


@dataclass(frozen=True)
class VersionedDetails(Details):
    """A session's details, with their version."""

    version: Version = None


@dataclass(frozen=True)
class VersionedRules(Rules):
    """A session's scoring rules, with their version."""

    version: Version = None


@dataclass(frozen=True)
class VersionedConventions(Conventions):
    """A session's scoring conventions, with their version."""

    version: Version = None


def with_version(versioned: Callable[..., _T], stored: Editable[Any]) -> _T:
    """Returns the stored value as `versioned`, a type with the same fields and `version`."""
    return versioned(**_values(stored.value, type(stored.value)), version=stored.version)


def without_version(plain: type[_T], sent: _T) -> _T:
    """Returns what was sent as the type `plain`, which has no `version`."""
    return plain(**_values(sent, plain))


def _values(source: object, kind: Any) -> dict[str, Any]:
    return {each.name: getattr(source, each.name) for each in fields(kind)}


class ConflictView(BaseModel):
    """A field that somebody else has changed too."""

    path: list[str] = Field(description="The field's name, after those of any that contain it")
    sent: Any
    stored: Any
    keep_sent: str = Field(description="To choose, send again with this on the end of the version")
    keep_stored: str = Field(description="Or with this")


class EditRefusal(BaseModel):
    detail: str
    field: str | None
    conflicts: list[ConflictView] = Field(default=[], description="Only if edits have clashed")


# These are the `responses` of every route that takes a version.
MAY_CONFLICT: dict[int | str, dict[str, Any]] = {
    409: {"model": EditRefusal, "description": "Nothing was saved"}
}
