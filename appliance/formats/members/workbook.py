"""Reads a spreadsheet's cells as text.

A separate process reads it, since a stray cell in a far corner can use up all the memory.
"""

import io
import json
import re
import subprocess
import sys
import zipfile
from contextlib import suppress

from appliance.errors import InvalidError
from appliance.formats import limits
from appliance.messages import Message

# Each sheet's rows are under its name. A sheet that cannot be read has None.
Workbook = dict[str, list[list[str]] | None]

# The first is for xlsx and ods, and the second for xls.
_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TIMEOUT = 60
_MOST_CELLS, _MOST_MEMORY = 2_000_000, 700 * 2**20
_MOST_BAD_SHEETS = 5
_DIMENSION = re.compile(rb"<(?:\w+:)?dimension\s[^<>]*/>")


def recognises(content: bytes) -> bool:
    return content.startswith(_SIGNATURES)


def read(content: bytes) -> Workbook:
    """Returns every sheet. After one that stops the process, another process reads the rest."""
    with suppress(*limits.BAD_ZIP), zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.require_unzipped_size(archive, limits.MOST_DATABASE_BYTES, Message("a spreadsheet"))
    sheets: Workbook = {}
    for _ in range(_MOST_BAD_SHEETS + 1):
        printed = _run_reader(content, skipped=len(sheets))
        if not printed:
            break
        names, *rows = map(json.loads, printed)
        sheets.update(zip(names, [*rows, None], strict=False))
        if len(names) <= len(rows) + 1:
            return sheets
    raise InvalidError(
        Message(
            "This cannot be read as a spreadsheet. It may be damaged, too large, have a password, "
            "or be another kind of file. Open it and save it again, or save the list as CSV."
        )
    )


def _run_reader(content: bytes, skipped: int) -> list[bytes]:
    """Returns the whole lines that `_print_sheets` wrote, or none if it took too long."""
    command = [sys.executable, "-P", "-m", __name__, str(skipped)]
    try:
        ran = subprocess.run(
            command, input=content, capture_output=True, timeout=_TIMEOUT, check=False
        )
    except subprocess.TimeoutExpired:
        return []
    return ran.stdout.split(b"\n")[:-1]


def _print_sheets(content: bytes, skipped: int) -> None:
    """Prints a line of JSON with the names of the remaining sheets, and then one for each sheet."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(_without_dimensions(content)))
    names = [each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    print(json.dumps(names[skipped:]), flush=True)
    for name in names[skipped:]:
        sheet = workbook.get_sheet_by_name(name)
        if sheet.height * sheet.width > _MOST_CELLS:
            raise MemoryError
        # Empty rows are kept, so that the others keep their numbers.
        rows = sheet.to_python(skip_empty_area=False)
        print(json.dumps([list(map(_text, row)) for row in rows]), flush=True)


def _without_dimensions(content: bytes) -> bytes:
    """Removes each xlsx sheet's stated extent, which is only a hint.

    Older versions of LibreOffice wrote extents such as `1:1`, which the library refuses.
    """
    copy = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(copy, "w") as new:
            for name in old.namelist():
                new.writestr(name, _DIMENSION.sub(b"", old.read(name), count=1))
    except limits.BAD_ZIP:  # It is an xls file, or the library will say what can still be read.
        return content
    return copy.getvalue()


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    _print_sheets(sys.stdin.buffer.read(), skipped=int(sys.argv[1]))
