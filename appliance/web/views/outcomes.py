"""An outcome in JSON, in both directions."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from appliance.bridge.cards import Card
from appliance.bridge.contracts import Contract
from appliance.bridge.seats import Seat
from appliance.model.outcomes import Artificial, NotPlayed, Outcome, PassedOut, Played
from appliance.model.results import Result


class PlayedJson(BaseModel):
    kind: Literal["played"]
    contract: str = Field(max_length=20, examples=["4S", "3NT", "2HX"])
    declarer: Seat
    tricks: int = Field(strict=True, description="Declarer's total")
    lead: str | None = Field(default=None, max_length=20, examples=["KH", "TC"])

    def sides(self) -> tuple[Outcome, Outcome]:
        lead = Card.parse(self.lead) if self.lead else None
        played = Played(Contract.parse(self.contract), self.declarer, self.tricks, lead)
        return played, played


class PassedOutJson(BaseModel):
    kind: Literal["passed_out"]

    def sides(self) -> tuple[Outcome, Outcome]:
        return PassedOut(), PassedOut()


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


TableOutcome = Annotated[PlayedJson | PassedOutJson, Field(discriminator="kind")]
AnyOutcome = Annotated[
    PlayedJson | PassedOutJson | NotPlayedJson | AverageJson, Field(discriminator="kind")
]


def outcome_view(result: Result) -> AnyOutcome:
    match result.ns_outcome, result.ew_outcome:
        case Played(contract, declarer, tricks, lead), _:
            return PlayedJson(
                kind="played",
                contract=str(contract),
                declarer=declarer,
                tricks=tricks,
                lead=str(lead) if lead else None,
            )
        case PassedOut(), _:
            return PassedOutJson(kind="passed_out")
        case Artificial(ns), Artificial(ew):
            return AverageJson.model_validate({"kind": "average", "ns": ns, "ew": ew})
        case NotPlayed(), _:
            return NotPlayedJson(kind="not_played")
    raise ValueError(f"no screen can enter {result.ns_outcome}")
