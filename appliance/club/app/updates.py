"""Chooses and installs a software update for a box. None is installed unasked."""

import shutil
import threading
from contextlib import suppress
from typing import BinaryIO

from appliance.club.app.services import Services
from appliance.club.backups.local_backups import BackupKind
from appliance.club.backups.occasions import BeforeUpdate
from appliance.club.box.controller import Box
from appliance.club.ports.hardware import Updates
from appliance.errors import ConflictError, InvalidError, NotFoundError, StorageError
from appliance.messages import Message

_one_at_a_time = threading.Lock()


def require_updater(box: Box) -> Updates:
    """Returns the box's updater, or refuses if the box was not made from the image."""
    if box.updates is None:
        raise NotFoundError(
            Message("This box was not made from the image. Run its installer again.")
        )
    return box.updates


def on_sticks(box: Box) -> list[tuple[str, str]]:
    """Returns the stick's id and the path of each update file on a USB stick."""
    return [
        (id, path)
        for id, attached in box.usb.attached.items()
        for path in attached.contents.update_files
    ]


def choose(box: Box, file: BinaryIO, name: str) -> str:
    """Checks an update file, keeps it in place of any other, and returns its version."""
    updates = require_updater(box)
    draft = updates.waiting.with_suffix(".part")
    with _one_at_a_time:
        try:
            with draft.open("w+b") as copy:
                shutil.copyfileobj(file, copy)
                copy.seek(0)
                version = updates.check(copy, name)
            draft.replace(updates.waiting)
        except OSError as error:
            raise StorageError(
                Message("{name} could not be taken in: {reason}.", name=name, reason=error.strerror)
            ) from error
        finally:
            draft.unlink(missing_ok=True)
    return version


def choose_from_stick(box: Box, stick_id: str, path: str) -> str:
    """Chooses an update file that was found on a stick, and returns its version."""
    box.usb.require_file(stick_id, path, lambda found: found.update_files)
    with box.usb.reading(stick_id, path) as file:
        return choose(box, file, path)


def install(services: Services, version: str) -> None:
    """Backs up, and starts installing the chosen update. It is refused during play."""
    box = services.require_box()
    updates = require_updater(box)
    with _one_at_a_time:
        if updates.under_way():
            return
        if box.session_in_play():
            raise ConflictError(
                Message("A session is in play. Finish it first, then install the update.")
            )
        if _waiting_version(updates) != version:
            raise NotFoundError(Message("That update is no longer waiting. Choose its file again."))
        services.backups.save_current(BackupKind.REPLACED, BeforeUpdate(version))
        updates.install()
    box.refresh_condition()


def _waiting_version(updates: Updates) -> str | None:
    """Returns the version of the update that has been chosen, if there is a valid one."""
    with suppress(OSError, InvalidError), updates.waiting.open("rb") as file:
        return updates.check(file, updates.waiting.name)
    return None
