"""Turns the bytes of a user's file into text. Every reader of text files and XML uses this."""

import codecs
from typing import NamedTuple

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from appliance.errors import InvalidError
from appliance.messages import Message

_UNICODE = ["utf_8", "utf_16", "utf_32"]
# Windows-1252 leaves five bytes undefined. Latin-1 reads a file that has one of them.
_WESTERN = ["cp1252", "latin_1"]
# Editors leave these declarations unchanged when they save a file as Windows-1252.
_UNRELIABLE_DECLARATIONS = ("utf", "ascii", *_WESTERN)


class Decoded(NamedTuple):
    """A file's text, and the code page in which it was read."""

    text: str  # It has no byte order mark.
    code_page: str | None  # It is None for Unicode, which cannot be mistaken for anything else.


def encoding_named(name: str) -> str:
    """Returns Python's name for a character set that a user has named, or refuses the name."""
    try:
        "".encode(name)  # This also refuses codecs that are not for text, such as "hex".
    except (LookupError, ValueError) as error:
        raise InvalidError(
            Message(
                "There is no character set called “{name}”. Some usual ones are windows-1252 "
                "(Western European), windows-1250 (Central European), macintosh and utf-8.",
                name=name,
            ),
            field="encoding",
        ) from error
    return codecs.lookup(name).name


def decode(content: bytes) -> str:
    """Returns the text of a file for which no character set has been chosen."""
    return read(content).text


def decode_trimmed(content: bytes) -> str:
    """Returns a file's text without any byte order mark, NUL or Ctrl-Z at its ends."""
    return decode(content).strip("\ufeff\0\x1a")


def read(content: bytes, encoding: str | None = None) -> Decoded:
    """Returns the text of a file, and the code page in which it was read.

    UTF-8 is always read as such, and so are UTF-16 and UTF-32 with a byte order mark. Any other
    file is read in `encoding`, or else in the code page that it declares, or else as Windows-1252.
    """
    declared = any_specified_encoding(content) or _WESTERN[0]
    assumed = _WESTERN if declared.startswith(_UNRELIABLE_DECLARATIONS) else [declared]
    code_pages = [encoding] if encoding else assumed
    # With no sample to judge, the library takes the first encoding that fits every byte. Its
    # guesses from letter frequencies would garble a short list of names.
    match = from_bytes(
        content,
        cp_isolation=[*_UNICODE, *code_pages],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InvalidError(
            Message("The file is not in the character set {name}.", name=code_pages[0]),
            field="encoding",
        )
    code_page = None if match.encoding in _UNICODE else code_pages[0]
    return Decoded(str(match), code_page)
