"""The folders that we write on a stick.

Each has a list of checksums, and only a file that still matches its list is ever replaced or
removed. The list is a stamp, the files that were being replaced, an empty line, and the files that
were written.
"""

import hashlib
import itertools
import os
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from appliance.club.ports.hardware import FolderStamp
from appliance.device import stick_files

CHECKSUM_LIST = ".trickbox-checksums"
_DRAFT = re.compile(r"\.trickbox-[0-9a-f]{16}\.part")
_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_LONGEST_NAME = 200  # This is in bytes, of the 255 allowed.
MAX_READ_BYTES = 65536
_DATED = re.compile(r"\d{4}-\d\d-\d\d")  # A session's folder has a name that begins like this.
LATEST_DATED = 30  # No older session's folder is opened without a reason.


class ListedFile(NamedTuple):
    """A line in a folder's list of checksums."""

    checksum: str
    name: str


def parse_line(line: str) -> ListedFile:
    checksum, _, name = line.partition(" ")
    return ListedFile(checksum, name)


def put(home: int, name: str, stamp: FolderStamp, files: Mapping[str, bytes]) -> str:
    """Writes a folder in place of any that its stamp replaces, and returns the name used."""
    sums = {each: hashlib.sha256(content).hexdigest() for each, content in files.items()}
    earlier = replaced_by(home, stamp)
    for place in candidate_names(name):
        if _already_has(home, place, sums):
            _renew_list(home, place, stamp, files, sums)
            break
        if (old := _replaceable_files(home, place, stamp, sums)) is not None:
            _write(home, place, stamp, files, sums, old)
            break
    for folder in earlier:
        if folder.casefold() != place.casefold():
            _remove_own_files(home, folder, stamp)
    os.fsync(home)
    return place


def draft_name() -> str:
    """Returns a random name for a hidden temporary file."""
    return f".trickbox-{secrets.token_hex(8)}.part"


def remove_drafts(home: int) -> None:
    for left in filter(_DRAFT.fullmatch, os.listdir(home)):
        os.unlink(left, dir_fd=home)


def candidate_names(name: str) -> Iterator[str]:
    """Yields `name`, `name (2)`, `name (3)` and so on, made safe for Windows."""
    safe = _NOT_ON_WINDOWS.sub("-", name).encode()[:_LONGEST_NAME].decode(errors="ignore")
    yield (safe := safe.strip(". "))
    yield from (f"{safe} ({number})" for number in itertools.count(2))


def _already_has(home: int, place: str, sums: Mapping[str, str]) -> bool:
    with suppress(OSError), stick_files.open_folder(home, place) as folder:
        return all(stick_files.checksum(folder, name) == wanted for name, wanted in sums.items())
    return False


def _renew_list(
    home: int, place: str, stamp: FolderStamp, files: Mapping[str, bytes], sums: Mapping[str, str]
) -> None:
    """Writes a folder of ours again if its files are right but its list does not say so."""
    with stick_files.open_folder(home, place) as folder:
        ours = None if stamp_if_whole(folder) == stamp.text else _own_files(folder, stamp)
    if ours is not None:
        _write(home, place, stamp, files, sums, {**ours, **sums})


def _replaceable_files(
    home: int, place: str, stamp: FolderStamp, sums: Mapping[str, str]
) -> dict[str, str] | None:
    """Returns the checksums of our files in a folder, which may be replaced.

    Returns None if the folder cannot be used, because what is there is somebody else's.
    """
    try:
        with stick_files.open_folder(home, place) as folder:
            ours, present = _own_files(folder, stamp), stick_files.names_in(folder)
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
    stamp: FolderStamp,
    files: Mapping[str, bytes],
    sums: Mapping[str, str],
    old: Mapping[str, str],
) -> None:
    """Writes a folder's files and its list, in place of the `old` files.

    Wherever this is cut short, every file is whole and listed, and old and new do not mix.
    """
    replaced, written = ("".join(f"{each[name]} {name}\n" for name in each) for each in (old, sums))
    contents = {CHECKSUM_LIST: f"{stamp.text}\n{replaced}\n{written}".encode(), **files}
    drafts = {name: draft_name() for name in contents}
    try:
        for name, draft in drafts.items():
            stick_files.write_and_read_back(home, draft, contents[name])
        stick_files.make_folder(home, place)
        with stick_files.open_folder(home, place) as folder:
            # The first file is replaced in a single step.
            for name in old.keys() - {next(iter(files))}:
                stick_files.remove(folder, name)
            for name, draft in drafts.items():
                with stick_files.open_parent(folder, name, make=True) as (holder, last):
                    os.replace(draft, last, src_dir_fd=home, dst_dir_fd=holder)
            for inner in {name.partition("/")[0] for name in files if "/" in name}:
                with stick_files.open_folder(folder, inner) as holder:
                    os.fsync(holder)
            os.fsync(folder)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.unlink(draft, dir_fd=home)


def _remove_own_files(home: int, name: str, stamp: FolderStamp) -> None:
    with stick_files.open_folder(home, name) as folder:
        for each in (*(_own_files(folder, stamp) or ()), CHECKSUM_LIST):
            stick_files.remove(folder, each)
        emptied = not os.listdir(folder)
    if emptied:
        os.rmdir(name, dir_fd=home)


def replaced_by(home: int, stamp: FolderStamp) -> list[str]:
    """Returns the names of the folders that the stamp replaces.

    A session's folder is looked for under its date, and among the latest in case that has changed.
    """
    names, dated = split_dated(os.listdir(home))
    if stamp.date:
        names += {*dated[:LATEST_DATED], *(each for each in dated if each.startswith(stamp.date))}
    found = []
    for name in sorted(names):
        with (
            suppress(NotADirectoryError, PermissionError),
            stick_files.open_folder(home, name) as folder,
        ):
            if checksum_lines(folder, stamp) is not None:
                found.append(name)
    return found


def split_dated(names: Iterable[str]) -> tuple[list[str], list[str]]:
    """Splits names into those that do not begin with a date, and those that do, latest first."""
    undated: list[str] = []
    dated: list[str] = []
    for name in names:
        (dated if _DATED.match(name) else undated).append(name)
    return sorted(undated), sorted(dated, reverse=True)


def read_list(folder: int) -> list[str]:
    """Returns the lines of a folder's list of checksums, or none if it has no list."""
    try:
        with stick_files.open_file(folder, CHECKSUM_LIST) as file:
            return file.read(MAX_READ_BYTES).decode(errors="replace").split("\n")
    except FileNotFoundError:
        return []


def checksum_lines(folder: int, stamp: FolderStamp) -> list[str] | None:
    """Returns the lines after the stamp in a folder's list, if `stamp` replaces that stamp."""
    lines = read_list(folder)
    return lines[1:] if lines and stamp.replaces(lines[0]) else None


def stamp_if_whole(folder: int) -> str | None:
    """Returns a folder's stamp, if every file last written there is present and unaltered."""
    lines = read_list(folder)[:-1]
    if "" not in lines[1:-1]:  # The list is missing, cut short, or from version 0.1.0.
        return None
    written = (parse_line(line) for line in lines[lines.index("", 1) + 1 :])
    # An untrusted list could name a path that leads out of the folder.
    present = stick_files.names_in(folder)
    is_whole = all(
        name in present and stick_files.checksum(folder, name) == was for was, name in written
    )
    return lines[0] if is_whole else None


def _own_files(folder: int, stamp: FolderStamp) -> dict[str, str] | None:
    """Returns the checksums of our unaltered files, or None for somebody else's folder."""
    if (lines := checksum_lines(folder, stamp)) is None:
        return None
    names = {parse_line(line).name for line in lines}.intersection(stick_files.names_in(folder))
    sums = {name: stick_files.checksum(folder, name) for name in names}
    return {name: checksum for name, checksum in sums.items() if f"{checksum} {name}" in lines}
