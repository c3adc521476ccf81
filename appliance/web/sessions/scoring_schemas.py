"""The JSON for one pair's handicap, stratum, fines and adjustments."""

from pydantic import BaseModel, Field

from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core import editable
from appliance.club.core.club import Club
from appliance.club.core.editable import EntrantOptionsFields
from appliance.messages import Message
from appliance.model.people.person import Stratum
from appliance.model.results.entrants import EntrantId
from appliance.model.results.fines_and_fouls import AdjustmentUnit
from appliance.scoring.figures import to_hundredths
from appliance.scoring.rankings import fines
from appliance.web.results.schemas import AdjustmentJson
from appliance.web.schemas.versions import Version


class AdjustmentView(AdjustmentJson):
    id: str
    text: Message


class EntrantOptionsJson(BaseModel):
    """Whether a pair competes, and its handicap and stratum. Null follows from the players."""

    competing: bool = True
    handicap: float | None = Field(default=None, allow_inf_nan=False)
    stratum: Stratum | None = None
    version: Version = None

    def options(self) -> EntrantOptionsFields:
        handicap = None if self.handicap is None else to_hundredths(self.handicap)
        return EntrantOptionsFields(self.competing, handicap, self.stratum)


class PairRecord(BaseModel):
    terms: EntrantOptionsJson
    usual_handicap: float
    usual_stratum: Stratum
    adjustments: list[AdjustmentView]
    measure: AdjustmentUnit = Field(description="The one that suits the session's method")
    standard_penalty: float


def pair_record(club: Club, state: ConsoleCopy, pair: EntrantId) -> PairRecord:
    """Returns a pair's options and adjustments, with the defaults for new ones."""
    state.section_of(pair)  # This refuses a pair that is not in the session.
    session = state.session
    terms, measure = session.terms(pair), fines.measure_for(session.rules.unit)
    handicap = None if terms.own_handicap is None else float(terms.own_handicap)
    return PairRecord(
        terms=EntrantOptionsJson(
            competing=terms.competing,
            handicap=handicap,
            stratum=terms.own_stratum,
            version=editable.entrant_options(club, session, pair).version,
        ),
        usual_handicap=float(terms.usual_handicap),
        usual_stratum=terms.usual_stratum,
        adjustments=[
            AdjustmentView(
                id=id,
                amount=float(each.amount),
                measure=each.measure,
                reason=each.reason,
                text=fines.described(each),
            )
            for id, each in session.adjustments(pair).items()
        ],
        measure=measure,
        standard_penalty=float(session.rules.kind.standard_penalties[measure]),
    )
