"""Explains the refusal of a file that was given as history but is something else."""

from contextlib import suppress

from appliance.club.imports.common.questions import FileOutcome
from appliance.errors import InvalidError
from appliance.formats import bridgemate, limits
from appliance.formats.deals import files as deal_files
from appliance.formats.members import reading as member_lists
from appliance.formats.members.columns import NAMES
from appliance.formats.members.layout import MemberListChoices
from appliance.formats.movements import files as movement_files
from appliance.messages import Message

_MEMBERS = Message("This is a list of members, which is imported under Members.")
_DEALS = Message("This file has deals, but no results. Load it in a session, under Hand records.")
_MOVEMENTS = Message("This is a movement file, which is imported under Movements.")
_UNKNOWN = Message(
    "This is not a kind of file that Trickbox reads. It reads sessions from USEBIO files (.xml), "
    "KBS’s database (data.db) and exports, Trickbox session files, and zips of those."
)


def refusal(name: str, content: bytes) -> FileOutcome:
    """Returns a refusal that names the kind of file, and says where it belongs."""
    if not content.strip():
        return FileOutcome(name, fault=Message("The file is empty."))
    if bridgemate.recognises(content):
        return FileOutcome(name, fault=bridgemate.REFUSAL)
    with suppress(InvalidError):
        limits.require_size(len(content), limits.MOST_LIST_BYTES, Message("a list"))
        if deal_files.recognises(content):
            return FileOutcome(name, fault=_DEALS)
        if movement_files.recognises(content):
            return FileOutcome(name, fault=_MOVEMENTS)
        listed = member_lists.read(content, name, MemberListChoices())
        if _has_columns_of_names(listed):
            return FileOutcome(name, fault=_MEMBERS, is_member_list=True)
    return FileOutcome(name, fault=_UNKNOWN)


def _has_columns_of_names(listed: member_lists.MemberList) -> bool:
    """Whether the file lists names, going by its headings or else by most of its rows."""
    if any(listed.layout.headings) and any(each in NAMES for each in listed.layout.columns):
        return True
    rows = listed.layout.rows
    named = [row for row in rows if row.filled > 1 and any(map(_is_like_a_name, row.cells))]
    return len(named) > len(rows) / 2


def _is_like_a_name(cell: str) -> bool:
    words = cell.split()
    return 1 <= len(words) <= 3 and all(each.istitle() and each.isalpha() for each in words)
