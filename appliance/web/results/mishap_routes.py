"""The console's routes for previewing and putting right a mishap."""

from pydantic import Field

from appliance.club.results import mishaps
from appliance.web.http.console_access import VisibleSession
from appliance.web.http.dependencies import REQUIRE_KEY, ClubDep
from appliance.web.http.routers import for_console
from appliance.web.http.session_editor import Editor
from appliance.web.results.mishap_schemas import MishapReport, RemedyView, remedy_view
from appliance.web.schemas.common import Created

router = for_console("/sessions/{session}")


class RemedyRequest(MishapReport):
    id: str = Field(description="From the preview")


@router.post("/remedy", dependencies=[REQUIRE_KEY])
def preview_remedy(state: VisibleSession, sent: MishapReport, club: ClubDep) -> RemedyView:
    """Says what putting a mishap right would do. Nothing is saved."""
    mishap = sent.mishap.mishap(club.settings_for(state.session).phones)
    return remedy_view(club, state, mishaps.preview(club, state, mishap, sent.awards))


@router.post("/mishaps")
def put_right(state: VisibleSession, sent: RemedyRequest, club: ClubDep, editor: Editor) -> Created:
    """Puts a mishap right, as it was previewed. The id returned is for `undo`."""
    mishap = sent.mishap.mishap(club.settings_for(state.session).phones)
    return Created(id=editor.apply(mishaps.apply_remedy, mishap, sent.awards, sent.id))
