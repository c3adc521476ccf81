"""Checking that this box can take an update. The service checks, and then root does again."""

import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import BinaryIO

from appliance.device.helper.machine import Machine
from appliance.device.update import places
from appliance.errors import InvalidError
from appliance.formats import update_file
from appliance.formats.update_file import Manifest, version_key
from appliance.messages import Message


def check(
    machine: Machine, running: str, file: BinaryIO, name: str, keep: Callable[[bytes], object] = len
) -> Manifest:
    """Returns an update's manifest, if it is signed, newer, and made for this system.

    `keep` is given the program's bytes as they are read.
    """
    manifest = update_file.read(file, name, partial(_is_signed, machine.path(places.SIGNERS)), keep)
    if version_key(manifest.version) <= version_key(running):
        raise InvalidError(
            Message(
                "{name} is Trickbox {version}, and this box already has {running}.",
                name=name,
                version=manifest.version,
                running=running,
            )
        )
    if manifest.system != machine.read(places.SYSTEM):
        raise InvalidError(
            Message(
                "Trickbox {version} needs a newer system than this memory card has. Write its "
                "image to a card, and restore from the club's stick.",
                version=manifest.version,
            )
        )
    return manifest


def _is_signed(signers: Path, text: bytes, signature: bytes) -> bool:
    with NamedTemporaryFile(buffering=0) as file:
        file.write(signature)
        verify = ("ssh-keygen", "-Y", "verify", "-I", "trickbox", "-n", "trickbox-update")
        ran = subprocess.run(
            (*verify, "-f", signers, "-s", file.name), input=text, capture_output=True
        )
    return ran.returncode == 0
