"""The console: competitions."""

import datetime
from typing import Literal

from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from appliance.club import competing, editable
from appliance.competitions import own
from appliance.model.competitions import Programme, Recipe
from appliance.web.console_access import FINISHED_SESSIONS
from appliance.web.pages import with_own_script
from appliance.web.roles import ClubDep, Key
from appliance.web.routers import for_console
from appliance.web.routes.console_club import Created
from appliance.web.views.versions import (
    MAY_CONFLICT,
    VersionedProgramme,
    VersionedRecipe,
    with_version,
    without_version,
)

router = for_console("/competitions")


class OwnCompetition(BaseModel):
    recipe: VersionedRecipe
    in_words: str
    page: str


class CompetitionsView(BaseModel):
    programme: VersionedProgramme
    own: list[OwnCompetition]
    pages: list[str]
    sessions_lacking: int = Field(description="That another copy of the club is known to have")


@router.get("")
def list_competitions(club: ClubDep) -> CompetitionsView:
    recipes = competing.recipes(club)
    return CompetitionsView(
        programme=with_version(
            VersionedProgramme, editable.programme(club, competing.programme(club))
        ),
        own=[
            OwnCompetition(
                recipe=with_version(VersionedRecipe, editable.competition(club, each)),
                in_words=own.in_words(each),
                page=f"{own.key_of(each)}.htm",
            )
            for each in recipes
        ],
        pages=competing.page_names(recipes),
        sessions_lacking=competing.sessions_lacking(club),
    )


@router.post("", responses=MAY_CONFLICT)
def save_competition(sent: VersionedRecipe, club: ClubDep, key: Key) -> Created:
    """One with no `id` is added."""
    return Created(id=competing.save(club, key, without_version(Recipe, sent), sent.version))


@router.post("/programme", responses=MAY_CONFLICT)
def save_programme(sent: VersionedProgramme, club: ClubDep, key: Key) -> None:
    competing.save_programme(club, key, without_version(Programme, sent), sent.version)


@router.post("/whole")
def take_history_as_whole(club: ClubDep, key: Key) -> None:
    """The sessions here are all that the competitions need, whatever another copy has."""
    competing.take_as_whole(club, key)


@router.post("/{competition}/remove")
def remove_competition(competition: str, club: ClubDep, key: Key) -> None:
    competing.remove(club, key, competition)


@router.get("/pages/{until}/{name}", response_class=HTMLResponse, dependencies=[FINISHED_SESSIONS])
def show_competition_page(
    until: datetime.date | Literal["latest"], name: str, club: ClubDep
) -> HTMLResponse:
    """Start from `index.htm`."""
    book = competing.book(club, None if until == "latest" else until)
    return with_own_script(book.page(name), "ladders")
