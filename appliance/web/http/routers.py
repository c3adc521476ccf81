"""The routers for each kind of caller, with their path prefixes and guards."""

from fastapi import APIRouter, Depends

from appliance.web.http import dependencies

API = "/api/v1"
LOGOS = f"{API}/logo"  # A logo's address is this and its id.


def for_anybody() -> APIRouter:
    return APIRouter(prefix=API, tags=["anybody"])


def for_tables() -> APIRouter:
    return APIRouter(prefix=f"{API}/table", tags=["table"])


def for_console(prefix: str = "") -> APIRouter:
    """Returns a router whose routes all need the director to be signed in."""
    return APIRouter(
        prefix=f"{API}/console{prefix}",
        tags=["console"],
        dependencies=[Depends(dependencies.director)],
    )
