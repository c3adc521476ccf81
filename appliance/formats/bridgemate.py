"""Recognises Bridgemate's `.bws` file, which Trickbox does not read, so that it can be named."""

from appliance.errors import InvalidError
from appliance.messages import Message

REFUSAL = Message(
    "This is an Access database, such as Bridgemate’s .bws file, which Trickbox does not read. "
    "Open the session in your scoring program, export it as USEBIO, and use that file."
)

# Every Access database names its engine after four bytes: Jet for .mdb and .bws, ACE for .accdb.
_ENGINES = (b"Standard Jet DB", b"Standard ACE DB")


def recognises(content: bytes) -> bool:
    """Whether a file is an Access database, which is what a `.bws` file is."""
    return content.startswith(_ENGINES, 4)


def refuse_if_recognised(content: bytes) -> None:
    """Raises an error that names the kind of file, and says what to use in its place."""
    if recognises(content):
        raise InvalidError(REFUSAL)
