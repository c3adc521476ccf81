"""Files for a browser to save."""


def saved_as(name: str) -> dict[str, str]:
    """`name` is always one of ours, in plain letters."""
    return {"Content-Disposition": f'attachment; filename="{name}"'}
