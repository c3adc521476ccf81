"""Every refusal as `{"detail": a sentence, "field": the input at fault or null}`."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from appliance import errors

_STATUS: dict[type[Exception], int] = {
    errors.SignInError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.InvalidError: 422,
    errors.TooSoonError: 429,
    errors.StorageError: 503,  # a phone keeps its entry and tries again
    errors.DeviceError: 503,
    errors.UplinkError: 502,
}


_FRAMEWORKS = {
    400: "The request cannot be read. It must be JSON, and not deeply nested.",
    404: "There is no such page here. Check the address.",
    405: "That address cannot be used in that way.",
}


def refusal(status: int, detail: str, field: str | None = None) -> JSONResponse:
    """A sentence may quote input, which may hold half of a character."""
    whole = [each and each.encode(errors="replace").decode() for each in (detail, field)]
    return JSONResponse({"detail": whole[0], "field": whole[1]}, status)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(errors.TrickboxError)
    async def refused(_: Request, error: errors.TrickboxError) -> JSONResponse:
        if isinstance(error, errors.StorageError):
            logging.getLogger("trickbox").error("%s", error)
        return refusal(_STATUS[type(error)], str(error), error.field)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "body")
        what = "request" if field == "body" else field.replace("_", " ")
        detail = f"Check the {what}: {first['msg'][0].lower()}{first['msg'][1:]}."
        return refusal(422, detail, field)

    @app.exception_handler(HTTPException)
    async def turned_away(_: Request, error: HTTPException) -> JSONResponse:
        answer = refusal(error.status_code, _FRAMEWORKS.get(error.status_code, error.detail))
        answer.headers.update(error.headers or {})
        return answer
