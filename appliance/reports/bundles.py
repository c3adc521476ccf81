"""The scripts and styles that go inside a page, so that it needs no other file."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from appliance.errors import NotFoundError
from appliance.messages import Message

_BUILT = Path(__file__).with_name("built")


class Bundle(NamedTuple):
    """A built script and its style sheet."""

    script: str
    style: str
    script_hash: str  # A content security policy names the script by this hash.


@cache
def bundle(name: str) -> Bundle:
    """Reads the named bundle from the web client's build."""
    folder = _BUILT / name
    try:
        script, style = ((folder / f"{name}.{each}").read_text("utf-8") for each in ("js", "css"))
    except OSError as error:
        raise NotFoundError(
            Message("{folder}: the web client is not built. Run `make client`.", folder=folder)
        ) from error
    return Bundle(script, style, f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}")
