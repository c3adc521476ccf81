"""The console's routes for writing a stick, and for saying whose a stick is."""

from pydantic import BaseModel, Field

from appliance.club.access import console_copy
from appliance.club.usb import stick_names
from appliance.club.usb.stick_names import StickOwner
from appliance.web.http.dependencies import REQUIRE_KEY, BoxDep, ClubDep
from appliance.web.http.routers import for_console

router = for_console("/box")


class StickRequest(BaseModel):
    session: str | None = Field(default=None, description="Goes too, even if it is in play")
    stick: str | None = Field(default=None, description="Null for every stick in the box")
    private: bool = Field(
        default=True, description="With the files that name anonymous members, on any stick"
    )


class ClubStick(BaseModel):
    stick: str | None = Field(description="Null for the club to have none")


class ScorersStickChoice(BaseModel):
    stick: str = Field(description="One that is in the box")


class ScorersStickRemoval(BaseModel):
    id: str = Field(description="From `scorers_sticks`")


@router.post("/write-stick", dependencies=[REQUIRE_KEY])
def write_stick(sent: StickRequest, box: BoxDep, club: ClubDep) -> None:
    whole = console_copy.whole_session(club, sent.session) if sent.session else None
    box.usb.write_for_director(sent.stick, whole.session.id if whole else None, sent.private)


@router.post("/club-stick", dependencies=[REQUIRE_KEY])
def mark_stick(sent: ClubStick, box: BoxDep, club: ClubDep) -> None:
    if sent.stick:
        box.usb.name(sent.stick, StickOwner.CLUB)
    else:
        stick_names.forget_clubs_stick(club)


@router.post("/scorers-sticks", dependencies=[REQUIRE_KEY])
def name_scorers_stick(sent: ScorersStickChoice, box: BoxDep) -> None:
    box.usb.name(sent.stick, StickOwner.SCORER)


@router.post("/scorers-sticks/remove", dependencies=[REQUIRE_KEY])
def forget_scorers_stick(sent: ScorersStickRemoval, club: ClubDep) -> None:
    stick_names.forget_scorers_stick(club, sent.id)


@router.post("/pulled-out-seen", dependencies=[REQUIRE_KEY])
def acknowledge_pulled_out(box: BoxDep) -> None:
    box.usb.acknowledge_early_removal()
