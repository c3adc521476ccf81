"""The backup on a stick: one large file, of which each update changes only a little.

A file cannot be changed in place while the stick may be pulled out. So there are two, and one of
them is hidden. That one is brought up to date, the two change places, and then the other is brought
up to date too. At every moment the folder shows a whole backup.
"""

import os
from contextlib import suppress

from appliance.club.ports.hardware import FolderStamp, IncrementalFile
from appliance.device import stick_files, stick_folders

_SPARE = ".trickbox-spare"
_UNFINISHED = ".trickbox-unfinished"  # A pulled stick may have left anything in this one.
_NO_CHECKSUM = "-"  # The backup file has its own checksums.


def keep_current(
    home: int, folder_name: str, stamp: FolderStamp, name: str, file: IncrementalFile
) -> str:
    """Updates both copies of the backup, and returns the name of their folder.

    The folder is renamed when the date has changed.
    """
    place = next(iter(stick_folders.replaced_by(home, stamp)), None) or _new_folder(
        home, folder_name
    )
    with stick_files.open_folder(home, place) as folder:
        interim = f"new {name}"
        lines = stick_folders.checksum_lines(folder, stamp) or ()
        listed = [stick_folders.parse_line(line).name for line in lines]
        shown = [each for each in os.listdir(folder) if each in listed]
        if not {name, interim} <= set(listed):
            _write_list(home, folder, stamp, [*shown, name, interim])
        _update_spare(folder, file)
        _rename(folder, _SPARE, interim)
        for old in (each for each in shown if each != interim):
            _rename(folder, old, _SPARE)
        _rename(folder, interim, name)
        _update_spare(folder, file)
    if not place.startswith(folder_name):
        earlier, place = place, _free_name(home, folder_name)
        _rename(home, earlier, place)
    return place


def _free_name(home: int, name: str) -> str:
    taken = {each.casefold() for each in os.listdir(home)}
    return next(
        each for each in stick_folders.candidate_names(name) if each.casefold() not in taken
    )


def _new_folder(home: int, name: str) -> str:
    """Makes a folder with a free name, and returns that name.

    An empty folder that has the wanted name is taken to be one that a pulled stick left.
    """
    with suppress(OSError):
        os.rmdir(name, dir_fd=home)
    stick_files.make_folder(home, place := _free_name(home, name))
    return place


def _write_list(home: int, folder: int, stamp: FolderStamp, names: list[str]) -> None:
    listed = "".join(f"{_NO_CHECKSUM} {each}\n" for each in dict.fromkeys(names))
    draft = stick_folders.draft_name()
    stick_files.write_and_read_back(home, draft, f"{stamp.text}\n{listed}".encode())
    os.replace(draft, stick_folders.CHECKSUM_LIST, src_dir_fd=home, dst_dir_fd=folder)
    os.fsync(folder)


def _update_spare(folder: int, file: IncrementalFile) -> None:
    with suppress(FileNotFoundError):
        os.unlink(_UNFINISHED, dir_fd=folder)
    with suppress(FileNotFoundError):
        # A link, or anything else but a file, is not used.
        stick_files.open_file(folder, _SPARE).close()
        _rename(folder, _SPARE, _UNFINISHED)
    flags = os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW
    try:
        with os.fdopen(os.open(_UNFINISHED, flags, dir_fd=folder), "r+b") as opened:
            stick_files.set_permissions(opened.fileno(), 0o666)
            file.write(opened)
            opened.flush()
            stick_files.flush_and_uncache(opened.fileno())
        with stick_files.open_file(folder, _UNFINISHED) as written:
            if not file.reads_back(written):
                raise stick_files.read_back_error()
    except BaseException:
        with suppress(OSError):
            os.unlink(_UNFINISHED, dir_fd=folder)
        raise
    _rename(folder, _UNFINISHED, _SPARE)


def _rename(folder: int, old: str, new: str) -> None:
    """Renames a file, and flushes that to the stick before anything that follows."""
    os.replace(old, new, src_dir_fd=folder, dst_dir_fd=folder)
    os.fsync(folder)
