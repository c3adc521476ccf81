"""Responses that a browser saves as a file."""

from fastapi import Response


def attachment_headers(name: str) -> dict[str, str]:
    """Returns the header that saves a response under `name`.

    The name is not escaped, since it is always one of ours, in plain letters.
    """
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def pdf_download(name: str, content: bytes) -> Response:
    """Returns a PDF that is saved under `name`."""
    return Response(content, headers=attachment_headers(name), media_type="application/pdf")
