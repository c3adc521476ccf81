"""The console's routes for choosing and removing the club's logo."""

from typing import Annotated

from fastapi import Query, Request
from pydantic import BaseModel, Field

from appliance.club.settings import club_logo
from appliance.model.text import one_line
from appliance.web.http.dependencies import REQUIRE_KEY_HEADER, ClubDep, Key
from appliance.web.http.routers import for_console
from appliance.web.http.uploads import with_spooled_body
from appliance.web.schemas.common import Created

router = for_console("/logo")
_LARGEST_UPLOAD = 32 * 2**20


class LogoChange(BaseModel):
    seen: str | None = Field(description="The id of the logo in use, or null if there is none")
    wanted: str | None = Field(description="The id of the logo before it, or null for no logo")


@router.post("/upload", dependencies=[REQUIRE_KEY_HEADER], max_body_size=_LARGEST_UPLOAD)
async def upload_logo(
    request: Request, club: ClubDep, name: Annotated[str, Query(max_length=255)]
) -> Created:
    """Makes the picture in the request's body the club's logo: a PNG, JPEG, GIF or WebP file."""
    logo = await with_spooled_body(
        request, lambda picture: club_logo.choose(club, picture, one_line(name))
    )
    return Created(id=logo.id)


@router.post("")
def change_logo(sent: LogoChange, club: ClubDep, key: Key) -> None:
    """Removes the logo, or brings back the one that was last removed or replaced."""
    club_logo.change(club, key, sent.seen, sent.wanted)
