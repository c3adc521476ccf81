"""The console's routes for the PIN, signing out, and a director who is playing."""

from fastapi import Response
from pydantic import BaseModel, Field

from appliance.club.access import director_pin, playing_director
from appliance.web.http.dependencies import DIRECTOR_COOKIE, ClubDep, Director, Key
from appliance.web.http.routers import for_console
from appliance.web.schemas.common import Pin

router = for_console()


class PlayingDirectorRequest(BaseModel):
    pair: str | None
    playing: bool = Field(default=False, description="With no pair, this hides every board")


@router.post("/pin")
def change_pin(sent: Pin, club: ClubDep, token: Director, key: Key) -> None:
    director_pin.change_pin(club, key, sent.pin, token)


@router.post("/sign-out")
def sign_out(club: ClubDep, token: Director, key: Key, response: Response) -> None:
    director_pin.sign_out(club, key, token)
    response.delete_cookie(DIRECTOR_COOKIE)


@router.post("/sessions/{session}/playing")
def say_where_director_plays(
    session: str, sent: PlayingDirectorRequest, club: ClubDep, key: Key
) -> None:
    playing_director.set_playing_pair(club, key, session, sent.playing, sent.pair)
