"""Who is calling. These only look in memory, so they are async and need no thread."""

import hashlib
from typing import Annotated, cast

from fastapi import Depends, Request, Response

from appliance.club import access
from appliance.club.club import Club
from appliance.errors import ForbiddenError, InvalidError, SignInError

DIRECTOR_COOKIE = "trickbox_director"
PHONE_COOKIE = "trickbox_phone"
KEY_HEADER = "Idempotency-Key"
_COOKIE_LIFE = 400 * 24 * 60 * 60  # the most that a browser allows


def club_of(request: Request) -> Club:
    return cast(Club, request.app.state.club)


def remember(response: Response, cookie: str, token: str) -> None:
    response.set_cookie(cookie, token, max_age=_COOKIE_LIFE, httponly=True, samesite="lax")


async def _club(request: Request) -> Club:
    return club_of(request)


async def director(request: Request) -> str:
    """The token of a browser that has given the PIN."""
    token = request.cookies.get(DIRECTOR_COOKIE, "")
    if not access.is_signed_in(club_of(request), token):
        raise SignInError("Sign in with the director's PIN first.")
    return token


async def _phone(request: Request) -> str:
    token = request.cookies.get(PHONE_COOKIE)
    if not token:
        raise ForbiddenError("This browser is not keeping cookies. Allow them, then reload.")
    return access.token_hash(token)


async def _new_or_known_phone(request: Request, response: Response) -> str:
    token = request.cookies.get(PHONE_COOKIE)
    if not token:
        token = access.new_token()
        remember(response, PHONE_COOKIE, token)
    return access.token_hash(token)


async def key(request: Request) -> str:
    """Names one write, so that a retry is harmless.

    The request is part of it, so a key reused for something else is not mistaken for a retry.
    Another site's page cannot send this header, which also keeps out cross-site requests.
    """
    given = request.headers.get(KEY_HEADER)
    if not given:
        raise InvalidError(f"A write needs an {KEY_HEADER} header: any text not used before.")
    sent = f"{given}\n{request.scope['path']}\n".encode() + await request.body()
    return hashlib.sha256(sent).hexdigest()[:32]


ClubDep = Annotated[Club, Depends(_club)]
Director = Annotated[str, Depends(director)]
Phone = Annotated[str, Depends(_phone)]
AnyPhone = Annotated[str, Depends(_new_or_known_phone)]
Key = Annotated[str, Depends(key)]
