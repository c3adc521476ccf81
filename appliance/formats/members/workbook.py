"""A spreadsheet's cells, as text.

It is read by a process of its own: a stray cell in a far corner can use up all the memory.
"""

import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress

from appliance.errors import InvalidError
from appliance.formats import limits

Workbook = dict[str, list[list[str]]]  # by the sheet's name

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls
_PATIENCE = 60
_MOST_CELLS, _MOST_MEMORY = 2_000_000, 700 * 2**20


def recognises(content: bytes) -> bool:
    return content.startswith(_SIGNATURES)


def read(content: bytes) -> Workbook:
    with suppress(*limits.BAD_ZIP), zipfile.ZipFile(io.BytesIO(content)) as archive:
        limits.require_unzipped_size(archive, limits.DATABASE, "a spreadsheet")
    command = [sys.executable, "-P", "-m", __name__]
    try:
        ran = subprocess.run(
            command, input=content, capture_output=True, timeout=_PATIENCE, check=True
        )
    except subprocess.SubprocessError as error:
        raise InvalidError(
            "This cannot be read as a spreadsheet. It may be damaged, too large, have a password, "
            "or be another kind of file. Save the list as CSV, and import that."
        ) from error
    sheets: Workbook = json.loads(ran.stdout)
    return sheets


def _sheets(content: bytes) -> Workbook:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(content)), {}
    for each in book.sheets_metadata:
        if each.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(each.name)
            if sheet.height * sheet.width > _MOST_CELLS:
                raise MemoryError
            rows = sheet.to_python(skip_empty_area=False)  # so that rows keep their numbers
            sheets[each.name] = [list(map(_text, row)) for row in rows]
    return sheets


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    json.dump(_sheets(sys.stdin.buffer.read()), sys.stdout)
