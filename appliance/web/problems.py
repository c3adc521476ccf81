"""Every refusal as `{"detail": a sentence, "field": the input at fault or null}`."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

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


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(errors.TrickboxError)
    async def refused(_: Request, error: errors.TrickboxError) -> JSONResponse:
        if isinstance(error, errors.StorageError):
            logging.getLogger("trickbox").error("%s", error)
        return JSONResponse({"detail": str(error), "field": error.field}, _STATUS[type(error)])

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "body")
        what = "request" if field == "body" else field.replace("_", " ")
        detail = f"Check the {what}: {first['msg'][0].lower()}{first['msg'][1:]}."
        return JSONResponse({"detail": detail, "field": field}, 422)
