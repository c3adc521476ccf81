"""Reading a USEBIO file into the sessions that an import puts in."""

from appliance.club.imports.history import Archive, Packed
from appliance.formats.usebio import history as usebio


def read(name: str, content: bytes) -> Archive:
    past = usebio.read(content, name)
    return Archive(name, [Packed.of(past)], notes=past.notes)
