"""The header that makes a browser save a response as a file."""


def attachment_headers(name: str) -> dict[str, str]:
    """Returns the header that saves a response under `name`.

    The name is not escaped, since it is always one of ours, in plain letters.
    """
    return {"Content-Disposition": f'attachment; filename="{name}"'}
