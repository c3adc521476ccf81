"""`trickbox deals`: showing, converting, linking to and dealing hand records."""

import json
import os
import re
import sys
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from appliance.analysis.solver import Solver
from appliance.bridge import auction, links
from appliance.bridge.auction import Declared
from appliance.bridge.contracts import Contract
from appliance.bridge.deals import Deal
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.bridge.table_record import TableRecord
from appliance.cli.commands import deals_output
from appliance.cli.runtime.terminal import content_of, with_progress
from appliance.errors import ConflictError, InvalidError, NotFoundError, StorageError
from appliance.formats.deals import DealFormat, files
from appliance.formats.deals.found import ParsedDeals, on_one_line
from appliance.messages import Message
from appliance.model.settings.logo import Letterhead
from appliance.model.text import one_line

_FORMATS_WITH_PLAY = (DealFormat.PBN, DealFormat.NARRATIVE, DealFormat.XML, DealFormat.LIN)
_TEXT_FORMATS = (*_FORMATS_WITH_PLAY, DealFormat.DLM)


def show(file: Path, board: int | None, analyse: bool, as_json: bool) -> None:
    """Prints a file's deals, or only one board, as text or JSON."""
    found = _read(file, board)
    _warn(file, found.deal_warnings + found.faults)
    # A board that comes again with nothing new, as in a match's two rooms, is shown once.
    plain = (replace(e, tags=(e.turn.tag,) if e.turn else (), comments=()) for e in found.records)
    records = list(dict.fromkeys(plain))
    records = _analysed(records) if analyse else records
    if as_json:
        print(json.dumps([deals_output.as_json(each) for each in records]))
    else:
        print("\n\n".join("\n".join(deals_output.lines(each)) for each in records))


def convert(
    file: Path, form: DealFormat | None, out: Path | None, board: int | None, analyse: bool
) -> None:
    """Writes a file's deals in another format, to `out` or else to standard output."""
    ending = out.suffix[1:].lower() if out else DealFormat.PBN
    if form is None and ending not in tuple(DealFormat):
        raise InvalidError(Message("{out}: say which form to write, with --to.", out=out))
    form, found = form or DealFormat(ending), _read(file, board)
    if form in _FORMATS_WITH_PLAY:
        _require_legal(file, found)
    _warn(file, found.deal_warnings)
    records = _analysed(found.records) if analyse else found.records
    content = _file_content(form, records, one_line(records[0].tag("Event") or file.name))
    if out:
        _save(out, content)
    elif form in _TEXT_FORMATS or not sys.stdout.isatty():
        sys.stdout.buffer.write(content)
    else:
        raise InvalidError(
            Message("A {form} file is not text. Name it with --out.", form=form.upper())
        )


@dataclass(frozen=True)
class LinkChanges:
    """What `deals link` is asked to change in each deal."""

    calls: str | None
    contract: str | None
    declarer_south: bool
    turn_back: bool

    @property
    def are_none(self) -> bool:
        turns = self.declarer_south or self.turn_back
        return self.calls is None and self.contract is None and not turns


def link(
    source: str, board: int | None, changes: LinkChanges, viewer: str | None, as_json: bool
) -> None:
    """Prints a link for each deal in `source`, or the PBN if `source` is itself a link."""
    # Unlike pathlib, os.path raises no error for a link that is too long to be a path.
    is_file = os.path.lexists(source)
    from_link = not is_file and ("#" in source or links.is_link(source))
    if from_link:
        records = [links.read(source)]
        viewer = source.rpartition("#")[0] if viewer is None else viewer
    elif not is_file and re.match(r"(?i)\s*[NESW]:[^\\/]*$", source):
        records = [Record.for_board(board or 1, Deal.parse(source))]
    else:
        _require_legal(Path(source), found := _read(Path(source), board))
        _warn(source, found.deal_warnings)
        records = found.records
    records = _changed(records, changes)
    if as_json:
        print(json.dumps([deals_output.with_link(each, viewer or "") for each in records]))
    elif from_link and changes.are_none:
        sys.stdout.buffer.write(files.write(DealFormat.PBN, [*map(_saying_if_turned, records)]))
    else:
        print(*dict.fromkeys((viewer or "") + links.write(each) for each in records), sep="\n")
        for turn in dict.fromkeys(each.turn for each in records if each.turn):
            print(turn.words, file=sys.stderr)


def new(out: Path, boards: int, name: str, analyse: bool) -> None:
    """Deals a new set and writes its files to the folder `out`, never replacing a file."""
    from appliance.club.deals import deal_sets
    from appliance.club.export import export_folder

    records = deal_sets.records(deal_sets.deal_new_set(name, boards), {})
    names = {f"deals.{form}": form for form in deal_sets.FORMS}
    if taken := [each for each in names if (out / each).exists()]:
        raise ConflictError(
            Message(
                "{out}: {file} is there already, and may be in use. Choose another folder.",
                out=out,
                file=taken[0],
            )
        )
    records = _analysed(records) if analyse else records
    export_folder.write(
        {each: _file_content(form, records, name) for each, form in names.items()}, out
    )
    print(*(out / each for each in names), sep="\n")


def _read(file: Path, board: int | None) -> ParsedDeals:
    found = files.read(content_of(file), file.name)
    if board is None:
        return found
    found = found.only_board(board)
    if found.records:
        return found
    if found.left_out:
        refusal = Message(
            "{name}: Board {board}: {cause}",
            name=file.name,
            board=board,
            cause=found.left_out[0].cause,
        )
        raise InvalidError(on_one_line(refusal))
    raise NotFoundError(
        Message("{name}: there is no board {board} in it.", name=file.name, board=board)
    )


def _require_legal(file: Path, found: ParsedDeals) -> None:
    faults = found.faults
    if len(faults) > 1:
        raise InvalidError(
            Message(
                "{name}: {fault} There are {count} such faults; `deals show` lists them.",
                name=file.name,
                fault=faults[0],
                count=len(faults),
            )
        )
    if faults:
        raise InvalidError(Message("{name}: {fault}", name=file.name, fault=faults[0]))


def _warn(file: Path | str, warnings: list[Message]) -> None:
    for each in warnings:
        print(one_line(f"{Path(file).name}: {each}"), file=sys.stderr)


def _with_auction(record: Record, calls: str) -> Record:
    made = auction.in_rotation(record.dealer, re.findall(r"[^\s,;-]+", calls))
    if fault := auction.first_illegal_call(made):
        raise InvalidError(fault)
    return replace(record, table_record=TableRecord(made))


def _with_contract(record: Record, text: str) -> Record:
    """Returns the record with a contract such as `4SX by E`, in place of any auction and play."""
    found = re.fullmatch(r"(?i)(.+?)(?: *by)? *([NESW])(?:orth|ast|outh|est)?", text.strip())
    if not found or found[1].isdecimal():
        raise InvalidError(
            Message('"{text}" is not a contract and its declarer, such as "4SX by E".', text=text)
        )
    stated = Declared(Contract.parse(found[1]), Seat(found[2].upper()))
    return replace(record, table_record=TableRecord(stated=stated))


def _changed(records: list[Record], changes: LinkChanges) -> list[Record]:
    if changes.calls is not None and changes.contract is not None:
        raise InvalidError(Message("Give --auction or --contract, but not both."))
    if changes.declarer_south and changes.turn_back:
        raise InvalidError(Message("Give --declarer-south or --turn-back, but not both."))
    if changes.calls is not None:
        records = [_with_auction(each, changes.calls) for each in records]
    if changes.contract is not None:
        records = [_with_contract(each, changes.contract) for each in records]
    if changes.turn_back:
        if not any(each.turn for each in records):
            raise InvalidError(Message("The deal has not been turned, or does not say from what."))
        return [each.turned_back() for each in records]
    if changes.declarer_south:
        if not any(each.declarer_so_far for each in records):
            raise InvalidError(
                Message("There is no declarer to put South. Give --contract or --auction.")
            )
        return [each.with_declarer_south() for each in records]
    return records


def _saying_if_turned(record: Record) -> Record:
    """Returns the record with a comment for a person to read, if it has been turned."""
    return replace(record, comments=(str(record.turn.words),)) if record.turn else record


def _analysed(records: list[Record]) -> list[Record]:
    wanted = list({e.deal: None for e in records if not (e.makeable and e.makeable.exact)})
    with closing(Solver()) as solver:
        solved = {deal: solver.solve(deal) for deal in with_progress(wanted, "Analysing")}
    return [replace(each, makeable=solved.get(each.deal) or each.makeable) for each in records]


def _file_content(form: DealFormat, records: list[Record], title: str) -> bytes:
    if form is not DealFormat.PDF:
        return files.write(form, records, title)
    from appliance.club.deals import deal_sets

    return deal_sets.write_records(form, records, title, Letterhead())


def _save(out: Path, content: bytes) -> None:
    draft = out.with_name(f".{out.name}.part")
    try:
        try:
            draft.write_bytes(content)
            draft.replace(out)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            Message("{out}: cannot write here: {reason}.", out=out, reason=error.strerror)
        ) from error
