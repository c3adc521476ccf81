"""Works out what a ruling would do to the scores, without saving it."""

from dataclasses import dataclass

from appliance.bridge.seats import Side
from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.results import result_entry
from appliance.club.results.result_entry import Play
from appliance.messages import Message
from appliance.model.results.entrants import EntrantId
from appliance.model.results.outcomes import Outcomes
from appliance.scoring.boards.travellers import is_generous
from appliance.scoring.sessions.scored_session import ScoredSession

_GENEROUS = Message(
    "The two awards total over 100%. That is right only if neither side was at fault."
)


@dataclass(frozen=True)
class RulingPreview:
    """The scores before and after a ruling, with the pairs that it is about."""

    board: int
    top: int
    before: ScoredSession
    after: ScoredSession
    pairs: dict[Side, EntrantId]
    warning: Message | None


def preview(copy: ConsoleCopy, play: Play, outcomes: Outcomes) -> RulingPreview | None:
    """Returns a ruling's effect, or refuses a ruling that could not be saved.

    It is None for a hidden board, since that board is not scored in the director's copy.
    """
    ruled = result_entry.preview_result(copy, play, outcomes)
    if copy.hiding.hides_results(play.board):
        return None
    before, after = copy.scored, ruled.scored
    result = ruled.section_of(play.ns).results[play.key]
    traveller, line, _ = after.line((result.scorers or (play.ns,))[0], play.board)
    pairs = {
        side: entrant
        for side, entrant in zip(Side, (play.ns, play.ew), strict=True)
        if entrant in result.scorers or not result.one_sided
    }
    warning = _GENEROUS if is_generous(line, traveller.top) else None
    return RulingPreview(play.board, traveller.top, before, after, pairs, warning)
