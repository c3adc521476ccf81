"""Reads and writes a file of deals in any supported format, which is detected from its content."""

import re
from collections.abc import Callable, Sequence

from appliance.bridge.records import Record
from appliance.errors import InvalidError
from appliance.formats import bridgemate, limits, xml
from appliance.formats.deals import (
    DealFormat,
    handset,
    lin,
    machines,
    narrative_xml,
    pbn_reading,
    pbn_text,
    pbn_writing,
)
from appliance.formats.deals.found import REASON_HIDDEN, BadDealError, ParsedDeals, on_one_line
from appliance.formats.text import decode_trimmed
from appliance.messages import Message


def recognises(content: bytes) -> bool:
    return _reader(content) is not None


def read(content: bytes, file_name: str, hide_cards: bool = False) -> ParsedDeals:
    """Reads the valid deals in a file, and notes the others. A file with none is refused.

    With `hide_cards`, which is for a playing director, a refusal quotes no card.
    """
    try:
        bridgemate.refuse_if_recognised(content)
        limits.require_size(len(content), limits.MOST_LIST_BYTES, Message("a file of deals"))
        limits.require_few_lines(content, limits.LINES_OF_DEALS, Message("a file of deals"))
        if not content.strip():
            raise InvalidError(Message("The file is empty."))
        if not (reader := _reader(content)):
            raise InvalidError(
                Message(
                    "This is not a kind of file that Trickbox reads. It reads deals from PBN, "
                    "DUP, BRI, DGE, DLM, LIN and USEBIO files, and from its own XML."
                )
            )
        if not (found := reader()).records:
            found.raise_if_any_left_out()
            no_deals = Message("The file has no deals in it.")
            raise InvalidError(Message.joined([no_deals, *found.deal_warnings[:1]]))
    except InvalidError as error:
        cause = error.message
        if hide_cards and isinstance(error, BadDealError):
            cause = Message(
                "{place} cannot be read. {reason}", place=error.place.words, reason=REASON_HIDDEN
            )
        refusal = Message("{file_name}: {cause}", file_name=file_name, cause=cause)
        raise InvalidError(on_one_line(refusal)) from error
    return found


def one_for_each_board(records: Sequence[Record], file_name: str) -> list[Record]:
    """Returns the first record of each board, in board order.

    Refuses the file if it has one board twice with different cards.
    """
    first: dict[int, Record] = {}
    for each in records:
        if first.setdefault(each.board, each).deal != each.deal:
            raise InvalidError(
                Message(
                    "{file_name}: Board {board} is there twice, with different cards. The file "
                    "may hold more than one session.",
                    file_name=file_name,
                    board=each.board,
                )
            )
    return [first[board] for board in sorted(first)]


def write(form: DealFormat, records: Sequence[Record], file_name: str = "") -> bytes:
    """Returns the deals as a file in any format but PDF. `file_name` is for error messages."""
    machine = {
        DealFormat.DUP: machines.write_dup,
        DealFormat.BRI: machines.write_bri,
        DealFormat.DGE: machines.write_dge,
        DealFormat.DLM: machines.write_dlm,
    }
    if form in machine:
        return machine[form](one_for_each_board(records, file_name))
    whole = {
        DealFormat.PBN: pbn_writing.standard,
        DealFormat.NARRATIVE: pbn_writing.narrative,
        DealFormat.XML: narrative_xml.write,
        DealFormat.LIN: lin.write,
    }
    return whole[form](records)


def _reader(content: bytes) -> Callable[[], ParsedDeals] | None:
    if fixed := machines.fixed_length_reader(content):
        return lambda: fixed(content)
    text = re.sub(r"\r\r?\n|\r", "\n", decode_trimmed(content))
    text = text.replace("\ufeff", "").replace("\xa0", " ")
    if text.lstrip().startswith("<"):
        ours = re.search(rf"(?i)<(\w+:)?(USEBIO|{narrative_xml.ROOT})\b", text)
        return (lambda: _from_xml(content)) if ours else None
    if pbn_text.recognises(text):
        return lambda: pbn_reading.read(text)
    if machines.is_dlm(text):
        return lambda: machines.read_dlm(text)
    return (lambda: lin.read(text)) if lin.recognises(text) else None


def _from_xml(content: bytes) -> ParsedDeals:
    root = xml.parse(content)
    if root.tag == narrative_xml.ROOT.upper():
        return narrative_xml.read(root)
    return handset.read_valid_deals(root)
