"""Conditional responses, which avoid sending a screen a view that it already has."""

from hashlib import blake2b

from fastapi import Request, Response
from pydantic import BaseModel


def etag_response(request: Request, so_far: Response, view: BaseModel) -> Response:
    """Returns the view with its ETag, or a 304 if the caller already has it.

    `so_far` holds any cookie that a dependency set, which FastAPI would otherwise drop.
    """
    body = view.model_dump_json(by_alias=True).encode()
    headers = {**so_far.headers, "ETag": f'W/"{blake2b(body, digest_size=12).hexdigest()}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")
