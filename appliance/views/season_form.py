"""The JSON for one player's form over the club's season. It holds no person's id."""

import datetime

from pydantic import BaseModel, Field

from appliance.messages import Message


class FormSession(BaseModel):
    date: datetime.date
    title: str
    is_this_session: bool
    partner: str | None = Field(description="Null in teams and individuals, and if not named")
    figure: Message = Field(description="The score with its unit. Empty if there is none")
    percent: float | None = Field(description="Only for a pair at matchpoints, so all are alike")
    place: int | None = Field(description="Null for a contestant that was not competing")
    tied: bool
    out_of: int = Field(description="The contestants with a place in the same ranking")


class FormSummary(BaseModel):
    sessions: int
    with_percent: int = Field(description="The sessions that `average` and `best` are from")
    average: float | None = Field(description="Null with too few percentages to mean anything")
    best: float | None


class PartnerForm(FormSummary):
    name: str


class PlayerForm(BaseModel):
    name: str
    since: datetime.date = Field(description="The season's first day")
    sessions: list[FormSession] = Field(description="The oldest is first")
    overall: FormSummary
    partners: list[PartnerForm] = Field(description="Those who are named, the most frequent first")
    fewest_for_average: int
