"""What a table's phone may ask to see. Each gives the scores, or refuses."""

from appliance.club import claims
from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.errors import ForbiddenError
from appliance.model import visibility
from appliance.model.claims import Claim
from appliance.model.entrants import EntrantId
from appliance.model.progress import awaited
from appliance.model.visibility import PhoneSettings
from appliance.scoring.scored import Scored


def scorecard(
    club: Club, session_id: str, phone: str, entrant: EntrantId
) -> tuple[Scored, set[int]]:
    """With the boards to leave blank, because somebody at the table has yet to play them."""
    ledger, settings = club.ledger(session_id), club.settings.phones
    claim = claims.held(ledger, phone)
    if visibility.table_may_see_scorecards(ledger.session, settings, claim.table):
        return ledger.scored, set()
    if entrant not in own_cards(ledger, settings, claim):
        raise ForbiddenError("Scorecards are shown once everybody has finished playing.")
    section, round = ledger.session.section_at[claim.table], claims.round_of(ledger, claim)
    return ledger.public.scored, visibility.still_to_play(section, claim.table, round)


def own_cards(ledger: Ledger, settings: PhoneSettings, claim: Claim) -> list[EntrantId]:
    """Between rounds: the teams or Swiss pairs at the table that have a match to look at."""
    section = ledger.session.section_at[claim.table]
    layout = section.layout
    sitting = layout.sitting(claims.round_of(ledger, claim), claim.table)
    if not (sitting and layout.matches) or awaited(section, sitting):
        return []
    if not (layout.team_of or (settings.traveller and settings.percentage)):
        return []
    here = dict.fromkeys(each for pair in sitting.entrants for each in layout.plays_for(pair))
    return [each for each in here if ledger.public.scored.standings[each].total.boards]


def line(club: Club, session_id: str, phone: str, pair: EntrantId, board: int) -> Scored:
    """One that is on a scorecard, or on a traveller that the table can see now."""
    ledger, settings = club.ledger(session_id), club.settings.phones
    claim = claims.held(ledger, phone)
    section, field = ledger.session.section_at[claim.table], ledger.scored.field_of.get(pair)
    on_traveller = (
        field is not None
        and section.label in field.labels
        and visibility.may_see_board(
            section, settings, claim.table, claims.round_of(ledger, claim), board
        )
    )
    if not (
        on_traveller or visibility.table_may_see_scorecards(ledger.session, settings, claim.table)
    ):
        raise ForbiddenError(f"This table cannot see the results of board {board} now.")
    return ledger.scored
