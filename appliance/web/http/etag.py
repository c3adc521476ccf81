"""Not sending what a screen already has."""

from hashlib import blake2b

from fastapi import Request, Response
from pydantic import BaseModel


def unless_known(request: Request, so_far: Response, view: BaseModel) -> Response:
    """`so_far` has any cookie that a dependency set, which FastAPI would otherwise drop."""
    body = view.model_dump_json(by_alias=True).encode()
    headers = {**so_far.headers, "ETag": f'W/"{blake2b(body, digest_size=12).hexdigest()}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")
