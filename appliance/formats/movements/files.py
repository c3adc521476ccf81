"""Reads a KBS or EBUScore movement file, detecting which it is from its content."""

import re
from collections.abc import Iterable
from itertools import groupby

from appliance.errors import InvalidError
from appliance.formats import limits
from appliance.formats.movements import ebuscore, kbs
from appliance.formats.movements.found import ParsedMovement
from appliance.formats.text import decode
from appliance.messages import Message
from appliance.model.text import one_line


def recognises(content: bytes) -> bool:
    lines = _lines(content)
    return kbs.recognises(lines) or ebuscore.recognises(lines)


def read(content: bytes, file_name: str) -> list[ParsedMovement]:
    try:
        limits.require_size(len(content), limits.MOST_LIST_BYTES, Message("a movement file"))
        limits.require_few_lines(content, limits.LINES_OF_MOVEMENTS, Message("a movement file"))
    except InvalidError as error:
        raise InvalidError(
            Message("{file_name}: {fault}", file_name=file_name, fault=error.message)
        ) from error
    lines = _lines(content)
    if kbs.recognises(lines):
        return [kbs.read(lines, re.sub(r"(?i)\.txt$", "", one_line(file_name)))]
    if ebuscore.recognises(lines):
        return ebuscore.read(lines)
    if not content.strip():
        raise InvalidError(Message("{file_name}: the file is empty.", file_name=file_name))
    raise InvalidError(
        Message("{file_name}: this is not a KBS or EBUScore movement file.", file_name=file_name)
    )


def faults_in(found: Iterable[ParsedMovement], file_name: str) -> list[Message]:
    """Returns a sentence that names each faulty movement, and one for each faulty line."""
    said = []
    for each in found:
        if each.faults:
            said.append(
                Message(
                    '{file_name}, line {line}: "{name}" cannot be used.',
                    file_name=file_name,
                    line=each.line,
                    name=each.name,
                )
            )
        for line, faults in groupby(each.faults, key=lambda fault: fault.line):
            texts = Message.joined(fault.text for fault in faults)
            said.append(Message("Line {line}: {faults}", line=line, faults=texts))
    return said


def _lines(content: bytes) -> list[str]:
    return re.split(r"\r\n|\r|\n", decode(content).lstrip("\ufeff").rstrip("\x1a"))
