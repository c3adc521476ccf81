"""The files on a mounted stick.

A stick is a stranger's disk, so no link on it is followed. Each folder that we write has a list of
checksums, and only a file that still matches its list is ever replaced or removed. The list is a
stamp, the files that were being replaced, an empty line, and the files that were written.
"""

import errno
import hashlib
import io
import itertools
import os
import re
import secrets
import stat
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from appliance.club.hardware import FoundFile, Search, Stamp, StickError, StickState, WholeFolder

FOLDER = "Trickbox"
_LIST = ".trickbox-checksums"
_DRAFT = re.compile(r"\.trickbox-[0-9a-f]{16}\.part")
_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_LONGEST_NAME = 200  # bytes, of the 255 allowed
_SMALL = 65536
_DEEPEST, _MOST_SEARCHED = 2, 2000  # These count folders, and ours are not among the 2,000.
_DATED = re.compile(r"\d{4}-\d\d-\d\d")  # A session's folder has a name that begins like this.
_LATEST_DATED = 30  # No older session's folder is opened without a reason.
_NO_LINKS = os.O_NOFOLLOW | os.O_NONBLOCK  # nor waiting at a named pipe


class Volume:
    def __init__(self, top: Path) -> None:
        self._top = top

    def put(self, name: str, stamp: Stamp, files: Mapping[str, bytes]) -> str:
        sums = {each: hashlib.sha256(content).hexdigest() for each, content in files.items()}
        with self._at() as top:
            try:
                _make_folder(top, FOLDER)
            except NotADirectoryError as error:
                raise StickError(StickState.IN_THE_WAY) from error
        with self._at(FOLDER) as home:
            for left in filter(_DRAFT.fullmatch, os.listdir(home)):
                os.unlink(left, dir_fd=home)
            earlier = _folders_of(home, stamp)
            for place in _numbered(name):
                if _already_has(home, place, sums):
                    _renew_list(home, place, stamp, files, sums)
                    break
                if (old := _makes_way(home, place, stamp, sums)) is not None:
                    _write(home, place, stamp, files, sums, old)
                    break
            for folder in earlier:
                if folder.casefold() != place.casefold():
                    _retire(home, folder, stamp)
            os.fsync(home)
        return place

    def holds(self, stamp: Stamp) -> bool:
        return bool(self._folders_of(stamp))

    def whole_folders(self, stamp: Stamp) -> list[WholeFolder]:
        found = []
        for name in self._folders_of(stamp):
            with self._at(FOLDER, name) as folder:
                if text := _stamp_if_whole(folder):
                    found.append(WholeFolder(name, text))
        return found

    def get(self, stamp: Stamp, name: str) -> bytes | None:
        for folder in self._folders_of(stamp):
            with suppress(FileNotFoundError), self.open(f"{FOLDER}/{folder}/{name}") as file:
                return file.read(_SMALL)
        return None

    def find(
        self, suffix: str | tuple[str, ...], search: Search = Search.USUAL
    ) -> Iterator[FoundFile]:
        files, folders = self._look_in((FOLDER,), suffix)
        yield from files
        undated, dated = _split_dated(folders)
        most = {Search.OUR_BACKUPS: 0, Search.USUAL: _LATEST_DATED}.get(search)
        for name in (*undated, *dated[:most]):
            yield from self._look_in((FOLDER, name), suffix)[0]
        if search is not Search.OUR_BACKUPS:
            yield from self._find_outside_our_folder(suffix)

    def open(self, path: str) -> BinaryIO:
        *parts, name = path.split("/")
        with self._at(*parts) as folder:
            return _open(folder, name)

    def _find_outside_our_folder(self, suffix: str | tuple[str, ...]) -> Iterator[FoundFile]:
        """Dated folders come last, so that years of copied sessions cannot use up the search."""
        first: deque[tuple[str, ...]] = deque([()])
        last: deque[tuple[str, ...]] = deque()
        for _ in range(_MOST_SEARCHED):
            if not (first or last):
                return
            parts = (first or last).popleft()
            files, folders = self._look_in(parts, suffix)
            yield from files
            if len(parts) < _DEEPEST:
                undated, dated = _split_dated(folders)
                first.extend((*parts, name) for name in undated if parts or name != FOLDER)
                last.extend((*parts, name) for name in dated)

    def _look_in(
        self, parts: tuple[str, ...], suffix: str | tuple[str, ...]
    ) -> tuple[list[FoundFile], list[str]]:
        """One folder's files with that ending, and the names of the folders in it."""
        names, folders, lines = [], [], []
        with suppress(OSError), self._at(*parts) as folder, os.scandir(folder) as entries:
            for entry in entries:
                if entry.name[0] in ".$" or not entry.name.isprintable():
                    continue  # It is hidden, or a wastebasket.
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.name)
                elif entry.is_file(follow_symlinks=False) and entry.name.lower().endswith(suffix):
                    names.append(entry.name)
            lines = _read_list(folder)[1:] if names else []
        listed = [line.partition(" ") for line in lines]
        files = [
            FoundFile(
                "/".join((*parts, name)),
                parts[:1] == (FOLDER,),
                frozenset(checksum for checksum, _, each in listed if each == name),
            )
            for name in names
        ]
        return files, folders

    def _folders_of(self, stamp: Stamp) -> list[str]:
        with suppress(FileNotFoundError, NotADirectoryError), self._at(FOLDER) as home:
            return _folders_of(home, stamp)
        return []

    @contextmanager
    def _at(self, *parts: str) -> Iterator[int]:
        with ExitStack() as stack:
            folder = stack.enter_context(_closing(os.open(self._top, os.O_RDONLY)))
            for part in parts:
                folder = stack.enter_context(_inside(folder, part))
            yield folder


def _numbered(name: str) -> Iterator[str]:
    safe = _NOT_ON_WINDOWS.sub("-", name).encode()[:_LONGEST_NAME].decode(errors="ignore")
    yield (safe := safe.strip(". "))
    yield from (f"{safe} ({number})" for number in itertools.count(2))


def _already_has(home: int, place: str, sums: Mapping[str, str]) -> bool:
    with suppress(OSError), _inside(home, place) as folder:
        return all(_checksum(folder, name) == wanted for name, wanted in sums.items())
    return False


def _renew_list(
    home: int, place: str, stamp: Stamp, files: Mapping[str, bytes], sums: Mapping[str, str]
) -> None:
    """Write a folder of ours again if its files are right but its list does not say so."""
    with _inside(home, place) as folder:
        ours = None if _stamp_if_whole(folder) == stamp.text else _own_files(folder, stamp)
    if ours is not None:
        _write(home, place, stamp, files, sums, {**ours, **sums})


def _makes_way(
    home: int, place: str, stamp: Stamp, sums: Mapping[str, str]
) -> dict[str, str] | None:
    """Our files there, which may be replaced; or None if the place is somebody else's."""
    try:
        with _inside(home, place) as folder:
            ours, present = _own_files(folder, stamp), _present(folder)
    except FileNotFoundError:
        return {}
    except (NotADirectoryError, PermissionError):
        return None
    if ours is None:
        return None if present else {}
    theirs = {name.casefold() for name in present if name not in ours}
    theirs |= {name.partition("/")[0] for name in theirs} & {name.casefold() for name in sums}
    wanted = {part.casefold() for name in sums for part in (name, name.partition("/")[0])}
    return None if theirs & wanted else ours


def _write(
    home: int,
    place: str,
    stamp: Stamp,
    files: Mapping[str, bytes],
    sums: Mapping[str, str],
    old: Mapping[str, str],
) -> None:
    """Wherever this is cut short, every file is whole and listed, and old and new do not mix."""
    replaced, written = ("".join(f"{each[name]} {name}\n" for name in each) for each in (old, sums))
    contents = {_LIST: f"{stamp.text}\n{replaced}\n{written}".encode(), **files}
    drafts = {name: f".trickbox-{secrets.token_hex(8)}.part" for name in contents}
    try:
        for name, draft in drafts.items():
            _write_and_read_back(home, draft, contents[name])
        _make_folder(home, place)
        with _inside(home, place) as folder:
            for name in old.keys() - {next(iter(files))}:  # that one is replaced in a single step
                _remove(folder, name)
            for name, draft in drafts.items():
                with _holder(folder, name, make=True) as (holder, last):
                    os.replace(draft, last, src_dir_fd=home, dst_dir_fd=holder)
            for inner in {name.partition("/")[0] for name in files if "/" in name}:
                with _inside(folder, inner) as holder:
                    os.fsync(holder)
            os.fsync(folder)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.unlink(draft, dir_fd=home)


def _write_and_read_back(folder: int, name: str, content: bytes) -> None:
    with _closing(os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, dir_fd=folder)) as file:
        _share(file, 0o666)
        rest = memoryview(content)
        while rest:
            rest = rest[os.write(file, rest) :]
        os.fsync(file)
        os.posix_fadvise(file, 0, 0, os.POSIX_FADV_DONTNEED)  # so that the stick is really read
    if _checksum(folder, name) != hashlib.sha256(content).hexdigest():
        raise OSError(errno.EIO, "what was read back is not what was written")


def _retire(home: int, name: str, stamp: Stamp) -> None:
    with _inside(home, name) as folder:
        for each in (*(_own_files(folder, stamp) or ()), _LIST):
            _remove(folder, each)
        emptied = not os.listdir(folder)
    if emptied:
        os.rmdir(name, dir_fd=home)


def _folders_of(home: int, stamp: Stamp) -> list[str]:
    """The folders that the stamp replaces.

    A session's folder is looked for under its date, and among the latest in case that has changed.
    """
    names, dated = _split_dated(os.listdir(home))
    if stamp.date:
        names += {*dated[:_LATEST_DATED], *(each for each in dated if each.startswith(stamp.date))}
    found = []
    for name in sorted(names):
        with suppress(NotADirectoryError, PermissionError), _inside(home, name) as folder:
            if _listed(folder, stamp) is not None:
                found.append(name)
    return found


def _split_dated(names: Iterable[str]) -> tuple[list[str], list[str]]:
    """The names that do not begin with a date, and then those that do, the latest first."""
    undated: list[str] = []
    dated: list[str] = []
    for name in names:
        (dated if _DATED.match(name) else undated).append(name)
    return sorted(undated), sorted(dated, reverse=True)


def _read_list(folder: int) -> list[str]:
    """The lines of a folder's list of checksums. There are none if it has no list."""
    try:
        with _open(folder, _LIST) as file:
            return file.read(_SMALL).decode(errors="replace").split("\n")
    except FileNotFoundError:
        return []


def _listed(folder: int, stamp: Stamp) -> list[str] | None:
    lines = _read_list(folder)
    return lines[1:] if lines and stamp.replaces(lines[0]) else None


def _stamp_if_whole(folder: int) -> str | None:
    """A folder's stamp, if every file of its last writing is there and unaltered."""
    lines = _read_list(folder)[:-1]
    if "" not in lines[1:-1]:  # The list is missing, cut short, or from version 0.1.0.
        return None
    written = (line.partition(" ") for line in lines[lines.index("", 1) + 1 :])
    present = _present(folder)  # A stranger's list could name a path that leads out of the folder.
    is_whole = all(name in present and _checksum(folder, name) == was for was, _, name in written)
    return lines[0] if is_whole else None


def _own_files(folder: int, stamp: Stamp) -> dict[str, str] | None:
    """The checksums of the files that are as we left them. None for somebody else's folder."""
    if (lines := _listed(folder, stamp)) is None:
        return None
    names = {line.partition(" ")[2] for line in lines}.intersection(_present(folder))
    sums = {name: _checksum(folder, name) for name in names}
    return {name: checksum for name, checksum in sums.items() if f"{checksum} {name}" in lines}


def _checksum(folder: int, name: str) -> str:
    try:
        with _holder(folder, name) as place, _open(*place) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return ""


def _present(folder: int) -> list[str]:
    """What is in a folder within it is given as `folder/name`."""
    found = []
    for name in os.listdir(folder):
        try:
            with _inside(folder, name) as inner:
                found += [f"{name}/{each}" for each in os.listdir(inner) or [""]]
        except (NotADirectoryError, PermissionError):
            found.append(name)
    return found


def _remove(folder: int, name: str) -> None:
    with _holder(folder, name) as (holder, last):
        os.unlink(last, dir_fd=holder)
        emptied = holder != folder and not os.listdir(holder)
    if emptied:
        os.rmdir(name.partition("/")[0], dir_fd=folder)


@contextmanager
def _holder(folder: int, name: str, make: bool = False) -> Iterator[tuple[int, str]]:
    inner, _, last = name.rpartition("/")
    if inner and make:
        _make_folder(folder, inner)
    with _inside(folder, inner) if inner else nullcontext(folder) as holder:
        yield holder, last


def _open(folder: int, name: str) -> io.BufferedReader:
    if not stat.S_ISREG(os.stat(name, dir_fd=folder, follow_symlinks=False).st_mode):
        raise FileNotFoundError(errno.ENOENT, "not an ordinary file")
    return os.fdopen(os.open(name, os.O_RDONLY | _NO_LINKS, dir_fd=folder), "rb")


def _make_folder(parent: int, name: str) -> None:
    with suppress(FileExistsError):
        os.mkdir(name, dir_fd=parent)
    with _inside(parent, name) as folder:
        _share(folder, 0o777)


def _share(file: int, mode: int) -> None:
    """An ext4 stick should be as open as a FAT one, to the scorer and to another box."""
    with suppress(OSError):
        os.fchmod(file, mode)


def _inside(parent: int, name: str) -> AbstractContextManager[int]:
    return _closing(os.open(name, os.O_RDONLY | os.O_DIRECTORY | _NO_LINKS, dir_fd=parent))


@contextmanager
def _closing(descriptor: int) -> Iterator[int]:
    try:
        yield descriptor
    finally:
        os.close(descriptor)
