"""Reading and writing files on a mounted stick, each folder being an open descriptor.

A stick is not trusted, so no symbolic link on it is followed.
"""

import errno
import hashlib
import io
import os
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

_NO_LINKS = os.O_NOFOLLOW | os.O_NONBLOCK  # O_NONBLOCK avoids waiting at a named pipe.


def write_and_read_back(folder: int, name: str, content: bytes) -> None:
    """Writes a new file, and raises `OSError` unless it reads back the same."""
    with closing(os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, dir_fd=folder)) as file:
        set_permissions(file, 0o666)
        rest = memoryview(content)
        while rest:
            rest = rest[os.write(file, rest) :]
        flush_and_uncache(file)
    if checksum(folder, name) != hashlib.sha256(content).hexdigest():
        raise read_back_error()


def flush_and_uncache(file: int) -> None:
    """Flushes a file and drops it from the cache, so that the next read is of the stick itself."""
    os.fsync(file)
    os.posix_fadvise(file, 0, 0, os.POSIX_FADV_DONTNEED)


def read_back_error() -> OSError:
    return OSError(errno.EIO, "what was read back is not what was written")


def checksum(folder: int, name: str) -> str:
    """Returns a file's SHA-256, or an empty string if it is missing or may not be read."""
    try:
        with open_parent(folder, name) as place, open_file(*place) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return ""


def names_in(folder: int) -> list[str]:
    """Lists a folder. Whatever is in a subfolder is given as `folder/name`."""
    found = []
    for name in os.listdir(folder):
        try:
            with open_folder(folder, name) as inner:
                found += [f"{name}/{each}" for each in os.listdir(inner) or [""]]
        except (NotADirectoryError, PermissionError):
            found.append(name)
    return found


def remove(folder: int, name: str) -> None:
    """Deletes a file, and its subfolder too if that is then empty."""
    with open_parent(folder, name) as (holder, last):
        os.unlink(last, dir_fd=holder)
        emptied = holder != folder and not os.listdir(holder)
    if emptied:
        os.rmdir(name.partition("/")[0], dir_fd=folder)


@contextmanager
def open_parent(folder: int, name: str, make: bool = False) -> Iterator[tuple[int, str]]:
    """Opens the folder that holds `name` or `folder/name`, and yields it with the file name."""
    inner, _, last = name.rpartition("/")
    if inner and make:
        make_folder(folder, inner)
    with open_folder(folder, inner) if inner else nullcontext(folder) as holder:
        yield holder, last


def open_file(folder: int, name: str) -> io.BufferedReader:
    """Opens an ordinary file for reading. Anything else counts as not found."""
    if not stat.S_ISREG(os.stat(name, dir_fd=folder, follow_symlinks=False).st_mode):
        raise FileNotFoundError(errno.ENOENT, "not an ordinary file")
    return os.fdopen(os.open(name, os.O_RDONLY | _NO_LINKS, dir_fd=folder), "rb")


def make_folder(parent: int, name: str) -> None:
    with suppress(FileExistsError):
        os.mkdir(name, dir_fd=parent)
    with open_folder(parent, name) as folder:
        set_permissions(folder, 0o777)


def set_permissions(file: int, mode: int) -> None:
    """Sets a file's permissions, if the file system has them.

    An ext4 stick should be as open as a FAT one, to the scorer and to another box.
    """
    with suppress(OSError):
        os.fchmod(file, mode)


def open_folder(parent: int, name: str) -> AbstractContextManager[int]:
    """Opens a subfolder for the duration of a block."""
    return closing(os.open(name, os.O_RDONLY | os.O_DIRECTORY | _NO_LINKS, dir_fd=parent))


@contextmanager
def closing(descriptor: int) -> Iterator[int]:
    try:
        yield descriptor
    finally:
        os.close(descriptor)
