"""The FastAPI dependencies for the caller's role, the club and the idempotency key.

They only look in memory, so they are async and need no thread.
"""

import hashlib
import re
from typing import Annotated, cast

from fastapi import Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from appliance.club.access import director_pin, outbox
from appliance.club.app.services import Services
from appliance.club.box.controller import Box
from appliance.club.core.club import Club
from appliance.club.settings import club_settings
from appliance.errors import ForbiddenError, InvalidError, RestoredError, SignInError
from appliance.messages import Message

DIRECTOR_COOKIE = "trickbox_director"
PHONE_COOKIE = "trickbox_phone"
KEY_HEADER = "Idempotency-Key"
CLOCK_HEADER = "Trickbox-Clock"
TIME_ZONE_HEADER = "Trickbox-Time-Zone"
UNSENT_HEADER = "Trickbox-Unsent"
LINEAGE_HEADER = "Trickbox-Lineage"
_COOKIE_LIFE = 400 * 24 * 60 * 60  # This is the longest that a browser allows, in seconds.


def services_of(request: Request) -> Services:
    return cast(Services, request.app.state.services)


def club_of(request: Request) -> Club:
    return services_of(request).club


def set_lasting_cookie(response: Response, cookie: str, token: str) -> None:
    """Sets a long-lived cookie that scripts cannot read."""
    response.set_cookie(cookie, token, max_age=_COOKIE_LIFE, httponly=True, samesite="lax")


def director_token(request: Request) -> str | None:
    """Returns the token in the director's cookie, or None if the caller is not signed in."""
    token = request.cookies.get(DIRECTOR_COOKIE, "")
    return token if director_pin.is_signed_in(club_of(request), token) else None


async def _club(request: Request) -> Club:
    return club_of(request)


async def _services(request: Request) -> Services:
    return services_of(request)


async def _box(request: Request) -> Box:
    return services_of(request).require_box()


async def director(request: Request) -> str:
    """Returns the director's token, or refuses a browser that has not given the PIN.

    A box that lacks the time or a time zone also takes them from the request's headers.
    """
    token = director_token(request)
    if token is None:
        raise SignInError(Message("Sign in with the director's PIN first."))
    box, time = services_of(request).box, request.headers.get(CLOCK_HEADER, "")
    if box and not box.condition.clock_set and re.fullmatch("[0-9]{1,15}", time):
        await run_in_threadpool(box.set_clock_if_unset, int(time) // 1000)
    club, zone = club_of(request), request.headers.get(TIME_ZONE_HEADER)
    if box and zone and not club.settings.time_zone:
        await run_in_threadpool(club_settings.adopt_time_zone, club, zone)
    return token


async def _phone(request: Request) -> str:
    """Returns a device's id. It is refused with no cookie, or a view from before a restore."""
    token = request.cookies.get(PHONE_COOKIE)
    if not token:
        raise ForbiddenError(
            Message("This browser is not keeping cookies. Allow them, then reload.")
        )
    lineage = request.headers.get(LINEAGE_HEADER)
    if lineage and lineage != outbox.lineage(club_of(request)):
        raise RestoredError(
            Message("Trickbox has gone back to a backup. Wait a moment, then try again.")
        )
    return director_pin.token_hash(token)


async def _new_or_known_phone(request: Request, response: Response) -> str:
    """Returns a device's id, giving it a cookie if it has none."""
    token = request.cookies.get(PHONE_COOKIE)
    if not (token and "If-None-Match" in request.headers):
        # Each opening of the page renews it, so a phone that is in use never forgets its owner.
        token = token or director_pin.new_token()
        set_lasting_cookie(response, PHONE_COOKIE, token)
    return director_pin.token_hash(token)


async def given_key(request: Request) -> str:
    """Returns the `Idempotency-Key` header, and refuses a request that lacks it.

    Another site's page cannot send this header, so requiring it keeps out cross-site requests.
    """
    given = request.headers.get(KEY_HEADER)
    if not given:
        raise InvalidError(
            Message(
                "A write needs an {key_header} header: any text not used before.",
                key_header=KEY_HEADER,
            )
        )
    return given


async def key(request: Request) -> str:
    """Returns the key that identifies one write, so that a retry is harmless.

    It is a hash of the header, the path and the body, so a header reused for something else is not
    mistaken for a retry.
    """
    sent = f"{await given_key(request)}\n{request.scope['path']}\n".encode() + await request.body()
    return hashlib.sha256(sent).hexdigest()[:32]


ClubDep = Annotated[Club, Depends(_club)]
ServicesDep = Annotated[Services, Depends(_services)]
BoxDep = Annotated[Box, Depends(_box)]
Director = Annotated[str, Depends(director)]
Phone = Annotated[str, Depends(_phone)]
AnyPhone = Annotated[str, Depends(_new_or_known_phone)]
Key = Annotated[str, Depends(key)]

# These are for a POST that saves nothing or is safe to repeat, so that no answer is stored under
# its key. The second leaves the body unread, for a route that may be sent a large one.
REQUIRE_KEY = Depends(key)
REQUIRE_KEY_HEADER = Depends(given_key)
