"""An update for a box: a tar file of a manifest, its signature and the program, in that order.

image-build/stages/update writes it.
"""

import hashlib
import tarfile
from collections.abc import Callable
from typing import IO, Annotated, BinaryIO

from pydantic import BaseModel, Field

from appliance.errors import InvalidError
from appliance.messages import Message

ENDING = ".update"
_MOST_MANIFEST_BYTES = 8192  # bytes, for the manifest or its signature


class Manifest(BaseModel):
    """The signed description of an update."""

    version: Annotated[str, Field(pattern=r"^[0-9]{1,6}(\.[0-9]{1,6}){0,3}$")]
    system: str  # This is the kind of image that the update fits.
    sha256: str  # This is the hash of the program.
    unpacked_bytes: int


def version_key(version: str) -> tuple[int, ...]:
    """Returns a version as a tuple of numbers, so that versions can be compared."""
    return tuple(map(int, version.split(".")))


def read(
    file: BinaryIO,
    name: str,
    is_signed: Callable[[bytes, bytes], bool],
    keep: Callable[[bytes], object] | None = None,
) -> Manifest:
    """Checks an update's signature and checksum, and returns its manifest.

    It passes the program to `keep`, a piece at a time. Trust those pieces only if this returns.
    """
    try:
        archive = tarfile.open(fileobj=file, mode="r|")  # noqa: SIM115 - the file is the caller's
        text = _next(archive, "manifest.json").read(_MOST_MANIFEST_BYTES)
        signature = _next(archive, "manifest.json.sig").read(_MOST_MANIFEST_BYTES)
    except (tarfile.TarError, ValueError) as error:
        raise InvalidError(
            Message(
                "{name} is not a Trickbox update. The name of one ends in {ending}.",
                name=name,
                ending=ENDING,
            )
        ) from error
    if not is_signed(text, signature):
        raise InvalidError(
            Message(
                "{name} is not signed by whoever made this box's memory card, or has been "
                "altered. Ask them for an update.",
                name=name,
            )
        )
    try:
        manifest, digest = Manifest.model_validate_json(text), hashlib.sha256()
        program = _next(archive, "program.tar.gz")
        while piece := program.read(2**20):
            digest.update(piece)
            if keep:
                keep(piece)
        if digest.hexdigest() == manifest.sha256:
            return manifest
    except (tarfile.TarError, ValueError):
        pass
    raise InvalidError(
        Message("{name} is damaged or cut short. Download or copy it again.", name=name)
    )


def _next(archive: tarfile.TarFile, name: str) -> IO[bytes]:
    member = archive.next()
    if member and member.name == name and member.isfile() and (part := archive.extractfile(member)):
        return part
    raise ValueError(name)
