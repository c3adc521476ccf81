"""Files far past the limits of docs/limits.md, and a part of the sentence that refuses each."""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_MB = 2**20
_GAME = b'[Board "1"]\n[Deal "?"]\n\n'
_USEBIO = b"<USEBIO><EVENT><PARTICIPANTS>"
_CROWD = _USEBIO + b"<PAIR/>" * 20_000 + b"</PARTICIPANTS></EVENT></USEBIO>"


class OversizedFile(NamedTuple):
    """An oversized file: its name, part of its refusal, and a function that writes it."""

    name: str
    refusal: str
    write: Callable[[Path], object]


def _repeating(start: bytes, piece: bytes, size: int) -> Callable[[Path], object]:
    return lambda file: file.write_bytes(start + piece * (size // len(piece)))


def _zip_of(files: int, size: int, *also: str) -> Callable[[Path], None]:
    def write(file: Path) -> None:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in (*also, *(f"{number}.xml" for number in range(files))):
                archive.writestr(name, b"")
                # The importer goes by the size that the zip declares.
                archive.getinfo(name).file_size = size

    return write


def _far_corner(file: Path) -> None:
    import openpyxl

    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.worksheets[0]["A1"], book.worksheets[0]["BXX20000"] = "Surname", "stray"
    book.save(saved)
    file.write_bytes(saved.getvalue())


OVERSIZED_FILES = [
    OversizedFile("200MB.csv", "the most is 4 MB", _repeating(b"", b"Rudd,Ifor\n", 200 * _MB)),
    OversizedFile(
        "rows.csv", "at most 20,000 rows", _repeating(b"Surname,Forename\n", b"a,b\n", 3 * _MB)
    ),
    OversizedFile("deep.xml", "more than 100 deep", _repeating(_USEBIO, b"<A>", 3 * 200_000)),
    OversizedFile("wide.xml", "500,000 elements", _repeating(_USEBIO, b"<A/>", 15 * _MB)),
    OversizedFile("crowd.xml", "4,000 players", lambda file: file.write_bytes(_CROWD)),
    OversizedFile("large.xml", "the most is 16 MB", _repeating(_USEBIO, b"<A/>", 60 * _MB)),
    OversizedFile("deep.txt", "not a session exported", _repeating(b'{"array":[', b"[", 200_000)),
    OversizedFile("large.txt", "the most is 16 MB", _repeating(b'{"array":[', b"[],", 60 * _MB)),
    OversizedFile(
        "large.db", "the most is 64 MB", _repeating(b"SQLite format 3\0", b"\0", 70 * _MB)
    ),
    OversizedFile(
        "large.pbn", "the most is 4 MB", _repeating(b"", b'[Board "1"]\n[Deal ""]\n', 9 * _MB)
    ),
    OversizedFile("lines.pbn", "200,000 lines", _repeating(_GAME, b"\n", 3 * _MB)),
    OversizedFile("games.pbn", "at most 2,000 deals", _repeating(b"", _GAME, _MB)),
    OversizedFile(
        "moves.txt", "20,000 lines", _repeating(b"", b"Howell\n5,3,6,2,3\n1,2,1,1,3,2\n", 3 * _MB)
    ),
    OversizedFile("many.zip", "at most 20,000 files", _zip_of(25_000, 0)),
    OversizedFile("bomb.zip", "at most 1024 MB", _zip_of(100, 60 * _MB)),
    OversizedFile("bomb.xlsx", "at most 64 MB", _zip_of(1, 2**30, "[Content_Types].xml")),
    OversizedFile("corner.xlsx", "cannot be read", _far_corner),
]
