"""Presents folders to the fake Pi as USB sticks."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from appliance.model.text import one_line
from tools.mock_box.fake_pi import FakePi


class StickFolders:
    """Treats each folder inside `parent` as a plugged-in stick, known by its name."""

    def __init__(self, pi: FakePi, parent: Path, changed: Callable[[], None]) -> None:
        self._pi, self._parent, self._changed = pi, parent, changed
        # This maps each folder's name and inode to its stick's id.
        self._plugged_in: dict[tuple[str, int], str] = {}

    def poll(self) -> None:
        """Plugs in each folder that has appeared, and pulls out each that has gone."""
        present, before = self._folders(), set(self._plugged_in)
        for gone in before - present:
            self._pi.pull_out(self._plugged_in.pop(gone))
        for name, inode in sorted(present - before):
            spelling = os.fsencode(name)
            self._plugged_in[name, inode] = self._pi.insert(
                self._parent / name,
                label=one_line(spelling.decode(errors="replace")),
                serial=f"{zlib.crc32(spelling):08X}",
            )
        if present != before:
            self._changed()

    def _folders(self) -> set[tuple[str, int]]:
        with suppress(OSError), os.scandir(self._parent) as entries:
            visible = (each for each in entries if not each.name.startswith("."))
            return {(each.name, each.inode()) for each in visible if each.is_dir()}
        return set()
