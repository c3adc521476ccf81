"""Takes the boards out of a USEBIO file, for an ECATS heat that has not been released."""

from xml.etree.ElementTree import Element, tostring

from appliance.formats import xml
from appliance.formats.usebio.writing import elements


def remove_boards(usebio: Element) -> None:
    """Takes every traveller and every deal out of a part of a USEBIO file."""
    elements.remove_every(usebio, "BOARD", "HANDSET")


def ranking_only(usebio: bytes) -> bytes:
    """Returns a USEBIO file with its players and places, but no board's scores or cards."""
    root = xml.parse(usebio)
    remove_boards(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()
