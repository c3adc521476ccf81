"""Where each caller's routes live, and what guards them."""

from fastapi import APIRouter, Depends

from appliance.web.http import dependencies

API = "/api/v1"


def for_anybody() -> APIRouter:
    return APIRouter(prefix=API, tags=["anybody"])


def for_tables() -> APIRouter:
    return APIRouter(prefix=f"{API}/table", tags=["table"])


def for_console(prefix: str = "") -> APIRouter:
    return APIRouter(
        prefix=f"{API}/console{prefix}",
        tags=["console"],
        dependencies=[Depends(dependencies.director)],
    )
