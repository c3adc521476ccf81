"""Finds the files on a USB stick that could be imported or restored.

It also tells which of them no Trickbox put there.
"""

import hashlib
import itertools
import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from appliance.club.backups import damage_notice
from appliance.club.core.club import Club
from appliance.club.ports.hardware import FoundFile, SearchScope, StickVolume
from appliance.errors import InvalidError
from appliance.formats import deals, export_note, limits, session_file, update_file
from appliance.formats.members import reading as member_list_reading
from appliance.formats.members.layout import MemberListChoices
from appliance.model.box.backup_description import BackupDescription
from appliance.store import foreign_sqlite
from appliance.store.backups import backup_files
from appliance.store.backups.backup_files import SUFFIX
from appliance.store.sessions import usb_exports
from appliance.store.sessions.usb_exports import SessionVersion

_HISTORY = (".db", ".xml", ".zip", "contact.js")
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_MEMBER_LISTS = (*_SHEETS, "contact.js")
_ANY = (SUFFIX, session_file.ENDING, update_file.ENDING, *deals.ENDINGS, *_HISTORY, *_SHEETS)
_OFTEN_SOMETHING_ELSE = (".db", ".xml", ".zip", *_SHEETS)

_HEAD = 4096  # These first bytes say what a file is.
_BY_TRICKBOX = re.compile(r'(Creator: |Dealt by |#Source"?,"?|PROGRAM_NAME>)Trickbox')
_MOST_OPENED = 40  # A stick full of spreadsheets must not keep the scorer waiting.
_MOST_NAMED = 3


@dataclass(frozen=True)
class ImportableFiles:
    """The paths of a stick's files, by what they can be used for.

    Most are chosen by their file extensions alone.
    """

    backups: dict[str, BackupDescription] = field(default_factory=dict)
    deal_files: list[str] = field(default_factory=list)
    update_files: list[str] = field(default_factory=list)
    history_files: list[str] = field(default_factory=list)
    member_lists: list[str] = field(default_factory=list)
    # Each of these has something new in it, or does not say what it holds.
    session_files: dict[str, SessionVersion | None] = field(default_factory=dict)
    # These are the first few that can really be imported, and that no Trickbox put there.
    brought: list[str] = field(default_factory=list)


def examine(club: Club, volume: StickVolume, search: SearchScope) -> ImportableFiles:
    """Searches the stick once for every kind of file."""
    found = sorted(volume.find(_ANY, search), key=lambda each: each.path.casefold())
    offered = [each for each in found if not (each.in_our_folder and each.checksums)]
    sessions = _new_session_files(club, volume, _ending(found, session_file.ENDING))
    brought = [each.path for each in sessions if not _is_as_written(volume, each)]
    others = _ending(offered, (update_file.ENDING, *deals.ENDINGS, *_HISTORY, *_SHEETS))
    brought += _importable(volume, [each.path for each in others if not each.checksums])

    def paths(endings: str | tuple[str, ...]) -> list[str]:
        return [each.path for each in _ending(offered, endings)]

    return ImportableFiles(
        backups=_backups(volume, _ending(found, SUFFIX)),
        deal_files=paths(deals.ENDINGS),
        update_files=paths(update_file.ENDING),
        history_files=paths(_HISTORY),
        member_lists=paths(_MEMBER_LISTS),
        session_files={each.path: version for each, version in sessions.items()},
        brought=brought[:_MOST_NAMED],
    )


def backups_after_writing(
    volume: StickVolume, before: dict[str, BackupDescription]
) -> dict[str, BackupDescription]:
    """Returns the backups on a stick that has just been given one.

    Only Trickbox's own folder is searched again.
    """
    ours = _backups(volume, volume.find(SUFFIX, SearchScope.OUR_BACKUPS))
    others = {}
    for path in before.keys() - ours.keys():
        with suppress(OSError), volume.open(path):
            others[path] = before[path]
    return ours | others


def is_new(club: Club, version: SessionVersion | None) -> bool:
    """Whether a session file may hold something that the club lacks."""
    with club.database.reading() as db:
        if not version or version.session_id in damage_notice.lost_sessions(db):
            return True
        return not usb_exports.is_known(db, version)


def _ending(files: Iterable[FoundFile], endings: str | tuple[str, ...]) -> list[FoundFile]:
    return [each for each in files if each.path.lower().endswith(endings)]


def _backups(volume: StickVolume, files: Iterable[FoundFile]) -> dict[str, BackupDescription]:
    found = {}
    for each in files:
        with suppress(OSError), volume.open(each.path) as file:
            if about := backup_files.read_description(file):
                found[each.path] = about
    return found


def _new_session_files(
    club: Club, volume: StickVolume, files: Iterable[FoundFile]
) -> dict[FoundFile, SessionVersion | None]:
    found = {}
    for each in files:
        with suppress(OSError), volume.open(each.path) as file:
            ids = session_file.session_and_last_action(file.read(session_file.HEADER_BYTES))
            if is_new(club, version := SessionVersion(*ids) if ids else None):
                found[each] = version
    return found


def _is_as_written(volume: StickVolume, found: FoundFile) -> bool:
    """Whether a box, this one or another, put the file there just as it is."""
    if found.checksums:
        with suppress(OSError), volume.open(found.path) as file:
            return (
                hashlib.sha256(file.read(limits.MOST_DOCUMENT_BYTES)).hexdigest() in found.checksums
            )
    return False


def _importable(volume: StickVolume, paths: list[str]) -> list[str]:
    """Returns the first few paths that hold deals, history, members or an update.

    Other files do not stop a stick from being given results.
    """

    def is_importable(path: str) -> bool:
        with suppress(OSError, InvalidError, *limits.BAD_ZIP), volume.open(path) as file:
            return _is_importable(path.lower(), file)
        return False

    likeliest = sorted(paths, key=lambda path: path.lower().endswith(_OFTEN_SOMETHING_ELSE))
    return list(itertools.islice(filter(is_importable, likeliest[:_MOST_OPENED]), _MOST_NAMED))


def _is_importable(path: str, file: BinaryIO) -> bool:
    head = file.read(_HEAD)
    text = head.replace(b"\0", b"").decode("latin-1")  # This reads the plain words of UTF-16 too.
    if _BY_TRICKBOX.search(text):
        return False
    if path.endswith(".db"):
        return foreign_sqlite.recognises(head)
    if path.endswith(".xml"):
        return "USEBIO" in text.upper()
    if path.endswith(".zip"):
        return _holds_history(file)
    if path.endswith(_SHEETS):
        return _lists_members(path, head + file.read(limits.MOST_LIST_BYTES))
    return True


def _holds_history(file: BinaryIO) -> bool:
    """Whether a zip has results in it, and is not one of our own downloads."""
    limits.require_few_files(file)
    with zipfile.ZipFile(file) as archive:
        names = [each.lower().rpartition("/")[2] for each in archive.namelist()]
    has_results = any(each.endswith((".db", ".xml", session_file.ENDING)) for each in names)
    return has_results and export_note.FILE_NAME not in names


def _lists_members(path: str, content: bytes) -> bool:
    return bool(member_list_reading.read(content, path, MemberListChoices()).entries)
