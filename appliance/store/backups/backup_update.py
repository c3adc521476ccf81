"""Updates a backup file in place, by cutting off what is out of date and appending to the rest."""

import random
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO

from appliance.store.backups import backup_files
from appliance.store.backups.backup_files import BAD_ZIP, part_in
from appliance.store.backups.snapshots import Snapshot
from appliance.store.db import parts
from appliance.store.db.parts import SESSIONS

# Each update reads this many old parts, so that a worn stick is in the end noticed and repaired.
_OLD_PARTS_READ = 20


class BackupUpdate:
    """Brings a backup file up to date with a snapshot.

    `take_back` is given any sealed session that the club has lost, before it is cut off the file.
    """

    def __init__(self, snapshot: Snapshot, take_back: Callable[[bytes], None]) -> None:
        self._snapshot, self._take_back = snapshot, take_back
        self._sessions = {parts.path_of(SESSIONS, each): each for each in snapshot.sessions}
        self._written: list[str] = []

    def write(self, file: BinaryIO) -> None:
        """Cuts the file at its first outdated or damaged part, and appends what it lacks."""
        kept, end = self._what_can_stay(file)
        file.truncate(end)
        file.seek(end)
        self._written = []
        with zipfile.ZipFile(file, "w") as archive:
            # This puts the entries that are there already in the zip's list of files.
            archive.filelist += kept
            for path, content in backup_files.parts_of(self._snapshot, {e.filename for e in kept}):
                archive.writestr(zipfile.ZipInfo(path), content)
                self._written.append(path)
            backup_files.add_list(archive, self._snapshot)

    def reads_back(self, file: BinaryIO) -> bool:
        """Whether the file holds what was last written to it."""
        with suppress(*BAD_ZIP), zipfile.ZipFile(file) as archive:
            *_, contents, about = archive.infolist()
            has_list = archive.read(contents) and archive.read(about)
            return bool(has_list) and all(part_in(archive, each) for each in self._written)
        return False

    def _what_can_stay(self, file: BinaryIO) -> tuple[list[zipfile.ZipInfo], int]:
        """Returns the leading entries that are still right, and where they end."""
        with suppress(*BAD_ZIP), zipfile.ZipFile(file) as archive:
            entries, paths = archive.infolist(), archive.namelist()
            right = set(self._sessions)
            if not any(map(self._read, right.difference(paths))):
                # The tables can stay only if there is no new session, which would go before them.
                right.update(backup_files.tables_of(self._snapshot))
            tried = random.sample(paths, min(len(paths), _OLD_PARTS_READ))
            right -= {each for each in tried if not part_in(archive, each)}
            cut = next((n for n, each in enumerate(paths) if each not in right), 0)
            self._recover_lost_sessions(archive, set(paths[cut:]))
            return entries[:cut], entries[cut].header_offset if cut else 0
        return [], 0

    def _recover_lost_sessions(self, archive: zipfile.ZipFile, paths: set[str]) -> None:
        for path in paths.intersection(self._sessions):
            if self._read(path) is None and (content := part_in(archive, path)):
                self._take_back(content)

    def _read(self, path: str) -> bytes | None:
        return self._snapshot.read_session(self._sessions[path])
