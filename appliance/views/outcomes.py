"""Converts a board's outcome to and from JSON."""

from abc import abstractmethod
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.seats import Seat, Side
from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.results.outcomes import (
    AVERAGE,
    AVERAGE_MINUS,
    AVERAGE_PLUS,
    Artificial,
    BridgeScore,
    NotPlayed,
    Outcome,
    PassedOut,
    Played,
    Points,
    Weighted,
    WeightedPart,
)
from appliance.model.results.result import Result
from appliance.model.results.weights import parse_weight, written_weights

_AVERAGES = (AVERAGE_MINUS, AVERAGE, AVERAGE_PLUS)


class _OneScore(BaseModel):
    """An outcome that is the same for both sides."""

    @abstractmethod
    def real(self) -> BridgeScore:
        """Returns the model's value for this outcome."""

    def sides(self) -> tuple[Outcome, Outcome]:
        """Returns North-South's outcome and East-West's."""
        outcome = self.real()
        return outcome, outcome


class PlayedJson(_OneScore):
    kind: Literal["played"]
    contract: str = Field(max_length=20, examples=["4S", "3NT", "2HX"])
    declarer: Seat
    tricks: int = Field(strict=True, description="Declarer's total")
    lead: str | None = Field(default=None, max_length=20, examples=["KH", "TC"])

    def real(self) -> BridgeScore:
        lead = Card.parse(self.lead) if self.lead else None
        return Played(Contract.parse(self.contract), self.declarer, self.tricks, lead)


class PassedOutJson(_OneScore):
    kind: Literal["passed_out"]

    def real(self) -> BridgeScore:
        return PassedOut()


class PointsJson(_OneScore):
    kind: Literal["points"]
    ns: int = Field(strict=True, description="From North-South's side, whichever side gets it")

    def real(self) -> BridgeScore:
        return Points.checked(self.ns)


class NotPlayedJson(BaseModel):
    kind: Literal["not_played"]

    def sides(self) -> tuple[Outcome, Outcome]:
        return NotPlayed(), NotPlayed()


class AverageJson(BaseModel):
    kind: Literal["average"]
    ns: Literal[40, 50, 60]
    ew: Literal[40, 50, 60]

    def sides(self) -> tuple[Outcome, Outcome]:
        return Artificial(self.ns), Artificial(self.ew)


class OneSidedJson(BaseModel):
    """An artificial score for a pair whose opponents have their score on another line."""

    kind: Literal["one_sided"]
    side: Side
    percent: int = Field(strict=True)

    def sides(self) -> tuple[Outcome, Outcome]:
        award = Artificial(self.percent)
        return (award, NotPlayed()) if self.side is Side.NS else (NotPlayed(), award)


RealOutcome = Annotated[PlayedJson | PassedOutJson | PointsJson, Field(discriminator="kind")]


class PartJson(BaseModel):
    weight: str = Field(max_length=20, examples=["30%", "20/60", "1/3"])
    outcome: RealOutcome


class AwardJson(BaseModel):
    """What one side is given: a share of the top, or else one or more weighted results."""

    percent: int | None = Field(default=None, strict=True)
    parts: list[PartJson] = []

    def outcome(self) -> Outcome:
        if self.percent is not None and self.parts:
            raise InvalidError(
                Message("A side gets either an artificial score or results, not both.")
            )
        if self.percent is not None:
            return Artificial(self.percent)
        parts = (
            WeightedPart(parse_weight(each.weight), each.outcome.real()) for each in self.parts
        )
        weighted = Weighted(tuple(parts))
        return weighted if len(self.parts) > 1 else weighted.heaviest


class RulingJson(BaseModel):
    kind: Literal["ruling"]
    ns: AwardJson
    ew: AwardJson | None = Field(default=None, description="Null if both sides get the same")

    def sides(self) -> tuple[Outcome, Outcome]:
        if self.ew is None:
            both = self.ns.outcome()
            return both, both
        return _for_side(self.ns, Side.NS), _for_side(self.ew, Side.EW)


TableOutcome = Annotated[PlayedJson | PassedOutJson, Field(discriminator="kind")]
AnyOutcome = Annotated[
    PlayedJson
    | PassedOutJson
    | PointsJson
    | NotPlayedJson
    | AverageJson
    | OneSidedJson
    | RulingJson,
    Field(discriminator="kind"),
]


def outcome_view(result: Result) -> AnyOutcome:
    """Returns a result's outcome as the simplest kind of JSON that can hold it."""
    ns, ew = result.ns_outcome, result.ew_outcome
    if isinstance(ns, BridgeScore) and ns == ew:
        return real_view(ns)
    if not result.counts:
        return NotPlayedJson(kind="not_played")
    for side in Side if result.one_sided else ():
        if isinstance(award := result.outcome(side), Artificial):
            return OneSidedJson(kind="one_sided", side=side, percent=award.percent)
    if isinstance(ns, Artificial) and isinstance(ew, Artificial) and {ns, ew} <= {*_AVERAGES}:
        return AverageJson.model_validate({"kind": "average", "ns": ns.percent, "ew": ew.percent})
    return RulingJson(kind="ruling", ns=_award_view(ns), ew=None if ns == ew else _award_view(ew))


def _for_side(award: AwardJson, side: Side) -> Outcome:
    try:
        return award.outcome()
    except InvalidError as error:
        raise InvalidError(
            Message("{side}: {error}", side=side.words, error=error.message), field=error.field
        ) from error


def _award_view(outcome: Outcome) -> AwardJson:
    if isinstance(outcome, Artificial):
        return AwardJson(percent=outcome.percent)
    if isinstance(outcome, NotPlayed):
        return AwardJson()
    parts = (
        outcome.parts if isinstance(outcome, Weighted) else (WeightedPart(Fraction(1), outcome),)
    )
    weights = written_weights([each.weight for each in parts])
    return AwardJson(
        parts=[
            PartJson(weight=weight, outcome=real_view(part.outcome))
            for weight, part in zip(weights, parts, strict=True)
        ]
    )


def real_view(outcome: BridgeScore) -> RealOutcome:
    """Returns the JSON for a contract, a passed-out board or a bare score."""
    if isinstance(outcome, Points):
        return PointsJson(kind="points", ns=outcome.ns)
    if isinstance(outcome, PassedOut):
        return PassedOutJson(kind="passed_out")
    return PlayedJson(
        kind="played",
        contract=str(outcome.contract),
        declarer=outcome.declarer,
        tricks=outcome.tricks,
        lead=str(outcome.lead) if outcome.lead else None,
    )
