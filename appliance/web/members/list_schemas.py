"""The JSON for the preview of importing a member list."""

from itertools import islice

from pydantic import BaseModel, Field

from appliance.club.members.member_lists import MemberImportPlan
from appliance.formats.members.columns import Column
from appliance.formats.members.reading import MemberList
from appliance.messages import Message

_EXAMPLES = 3


class ColumnView(BaseModel):
    heading: str
    examples: list[str]
    holds: Column


class ListedPerson(BaseModel):
    row: int
    forename: str
    surname: str
    national_id: str
    remarks: list[Message]


class ErasedRow(ListedPerson):
    is_sure: bool = Field(description="Both the name and the national number are the same")


class FaultyRow(BaseModel):
    row: int
    text: Message


class CodePageView(BaseModel):
    encoding: str
    examples: list[str] = Field(description="Names whose spelling depends on the encoding")


class ImportPreview(BaseModel):
    sheets: list[str]
    sheet: str
    code_page: CodePageView | None = Field(description="Only for text that is not Unicode")
    first_row: int
    columns: list[ColumnView]
    notes: list[Message]
    doubts: list[Message] = Field(description="Why the columns must be chosen")
    new: list[ListedPerson]
    filled: list[ListedPerson] = Field(description="Known, with gaps that the file fills")
    differing: list[ListedPerson] = Field(description="Known, with other details in the file")
    erased: list[ErasedRow] = Field(description="Left out, unless the import is told who they are")
    unchanged: int
    faults: list[FaultyRow]
    fingerprint: str


def preview(listed: MemberList, plan: MemberImportPlan) -> ImportPreview:
    """Returns the list's columns, and its rows grouped by what the import would do with them."""
    layout = listed.layout
    view = ImportPreview(
        sheets=listed.sheets,
        sheet=listed.sheet,
        code_page=CodePageView(**vars(listed.code_page)) if listed.code_page else None,
        first_row=layout.rows[0].number if layout.rows else 1,
        columns=[
            ColumnView(heading=heading, examples=_examples(listed, index), holds=holds)
            for index, (heading, holds) in enumerate(
                zip(layout.headings, layout.columns, strict=True)
            )
        ],
        notes=layout.notes,
        doubts=layout.doubts,
        new=[],
        filled=[],
        differing=[],
        erased=[],
        unchanged=sum(1 for each in plan.matches if each.known and not each.changes),
        faults=[FaultyRow(row=row, text=text) for row, text in plan.faults.items()],
        fingerprint=plan.fingerprint,
    )
    for match in plan.matches:
        if match.erased:
            row, given = match.entry.row, vars(match.entry.person)
            sure = match.erased.is_sure
            view.erased.append(ErasedRow(row=row, remarks=match.remarks, is_sure=sure, **given))
        elif match.changes or not match.known:
            person = match.known.person if match.known else match.entry.person
            group = view.differing if match.differs else view.filled if match.known else view.new
            group.append(ListedPerson(row=match.entry.row, remarks=match.remarks, **vars(person)))
    return view


def _examples(listed: MemberList, index: int) -> list[str]:
    cells = (cell for row in listed.layout.rows for cell in row.cells[index : index + 1] if cell)
    return [cell[:40] for cell in islice(cells, _EXAMPLES)]
