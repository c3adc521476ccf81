"""The files on a mounted stick: finding them, and writing under one folder of ours."""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from appliance.club.ports.hardware import (
    FolderStamp,
    FoundFile,
    IncrementalFile,
    IntactFolder,
    SearchScope,
    StickError,
    StickState,
)
from appliance.device import stick_backup, stick_files, stick_folders

FOLDER = "Trickbox"
_DEEPEST, _MOST_SEARCHED = 2, 2000  # These count folders, and ours are not among the 2,000.


class MountedVolume:
    """The files on one mounted stick. `club.ports.hardware` describes its methods."""

    def __init__(self, top: Path) -> None:
        self._top = top

    def put(self, name: str, stamp: FolderStamp, files: Mapping[str, bytes]) -> str:
        with self._open_own_folder() as home:
            return stick_folders.put(home, name, stamp, files)

    def keep_current(
        self, folder: str, stamp: FolderStamp, name: str, file: IncrementalFile
    ) -> str:
        with self._open_own_folder() as home:
            return stick_backup.keep_current(home, folder, stamp, name, file)

    def holds(self, stamp: FolderStamp) -> bool:
        return bool(self._folders_of(stamp))

    def whole_folders(self, stamp: FolderStamp) -> list[IntactFolder]:
        found = []
        for name in self._folders_of(stamp):
            with self._open_path(FOLDER, name) as folder:
                if text := stick_folders.stamp_if_whole(folder):
                    found.append(IntactFolder(name, text))
        return found

    def get(self, stamp: FolderStamp, name: str) -> bytes | None:
        for folder in self._folders_of(stamp):
            with suppress(FileNotFoundError), self.open(f"{FOLDER}/{folder}/{name}") as file:
                return file.read(stick_folders.MAX_READ_BYTES)
        return None

    def find(
        self, suffix: str | tuple[str, ...], search: SearchScope = SearchScope.USUAL
    ) -> Iterator[FoundFile]:
        files, folders = self._look_in((FOLDER,), suffix)
        yield from files
        undated, dated = stick_folders.split_dated(folders)
        most = {SearchScope.OUR_BACKUPS: 0, SearchScope.USUAL: stick_folders.LATEST_DATED}.get(
            search
        )
        for name in (*undated, *dated[:most]):
            yield from self._look_in((FOLDER, name), suffix)[0]
        if search is not SearchScope.OUR_BACKUPS:
            yield from self._find_outside_our_folder(suffix)

    def open(self, path: str) -> BinaryIO:
        *parts, name = path.split("/")
        with self._open_path(*parts) as folder:
            return stick_files.open_file(folder, name)

    def _find_outside_our_folder(self, suffix: str | tuple[str, ...]) -> Iterator[FoundFile]:
        """Searches the rest of the stick, breadth first.

        Dated folders come last, so that years of copied sessions cannot use up the search.
        """
        first: deque[tuple[str, ...]] = deque([()])
        last: deque[tuple[str, ...]] = deque()
        for _ in range(_MOST_SEARCHED):
            if not (first or last):
                return
            parts = (first or last).popleft()
            files, folders = self._look_in(parts, suffix)
            yield from files
            if len(parts) < _DEEPEST:
                undated, dated = stick_folders.split_dated(folders)
                first.extend((*parts, name) for name in undated if parts or name != FOLDER)
                last.extend((*parts, name) for name in dated)

    def _look_in(
        self, parts: tuple[str, ...], suffix: str | tuple[str, ...]
    ) -> tuple[list[FoundFile], list[str]]:
        """Returns one folder's files that have that suffix, and the names of its subfolders."""
        names, folders, lines = [], [], []
        with suppress(OSError), self._open_path(*parts) as folder, os.scandir(folder) as entries:
            for entry in entries:
                if entry.name[0] in ".$" or not entry.name.isprintable():
                    continue  # It is hidden, or a wastebasket.
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.name)
                elif entry.is_file(follow_symlinks=False) and entry.name.lower().endswith(suffix):
                    names.append(entry.name)
            lines = stick_folders.read_list(folder)[1:] if names else []
        listed = [stick_folders.parse_line(line) for line in lines]
        files = [
            FoundFile(
                "/".join((*parts, name)),
                parts[:1] == (FOLDER,),
                frozenset(checksum for checksum, each in listed if each == name),
            )
            for name in names
        ]
        return files, folders

    def _folders_of(self, stamp: FolderStamp) -> list[str]:
        with suppress(FileNotFoundError, NotADirectoryError), self._open_path(FOLDER) as home:
            return stick_folders.replaced_by(home, stamp)
        return []

    @contextmanager
    def _open_own_folder(self) -> Iterator[int]:
        """Opens our own folder, making it if need be, and deletes any drafts left in it."""
        with self._open_path() as top:
            try:
                stick_files.make_folder(top, FOLDER)
            except NotADirectoryError as error:
                raise StickError(StickState.IN_THE_WAY) from error
        with self._open_path(FOLDER) as home:
            stick_folders.remove_drafts(home)
            yield home

    @contextmanager
    def _open_path(self, *parts: str) -> Iterator[int]:
        with ExitStack() as stack:
            folder = stack.enter_context(stick_files.closing(os.open(self._top, os.O_RDONLY)))
            for part in parts:
                folder = stack.enter_context(stick_files.open_folder(folder, part))
            yield folder
