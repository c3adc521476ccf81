"""One list of members, saved in every way that a club might save it."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from openpyxl import Workbook

from appliance.club.core.session_state import new_id
from appliance.club.members import import_matching, member_lists, members
from appliance.errors import InvalidError
from appliance.formats.members import reading as member_list_reading
from appliance.formats.members.layout import MemberListChoices
from appliance.model.people.person import Contact, Flag
from tests.support.samples import sample

# Surname, first name, e-mail, national number, telephone.
PEOPLE = [
    ("Bevan", "Ada", "ada@example.org", "900101", "01632 960001"),
    ("de la Cruz", "Zoë", "", "900102", ""),
    ("O’Dwyer", "Siân", "sian@example.org", "", "01632 960003"),
    ("Rudland-Smith", "Mary Ann", "", "900104", ""),
]
HEADINGS = ("Surname", "First name", "E-mail", "EBU number", "Phone")


def separated(rows, separator=",", encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(rows):
    book, content = Workbook(), io.BytesIO()
    book.active.append(["Nothing to see"])
    sheet = book.create_sheet("Members")
    for row in rows:
        sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(content)
    return content.getvalue()


def one_name(pattern):
    return [("NAME", *HEADINGS[2:]), *((pattern.format(*p), *p[2:]) for p in PEOPLE)]


TITLED = [("Cwmderw Bridge Club",), ("Members, March 2026",), (), HEADINGS, *PEOPLE[:2], ()]
TITLED += [*PEOPLE[2:], ("", "", "")]
BRIDGEWEBS = [("FIRSTNAME", "SURNAME", "PID", "CLUBID", "EBU", "PC", "PHONE", "MOBILE", "EMAIL")]
BRIDGEWEBS += [(f, s, "7", "", n, "SA1 1AA", "", t, e) for s, f, e, n, t in PEOPLE]
CONTACT_JS = [[n, s, f, e, t, number, ""] for n, (s, f, e, number, t) in enumerate(PEOPLE, 1)]
WAYS = {
    "kbs.csv": separated([(*each, "") for each in PEOPLE]),
    "contact.js": json.dumps(CONTACT_JS, indent=3).encode(),
    "bridgewebs.csv": separated(BRIDGEWEBS, quoting=csv.QUOTE_ALL),
    "capitals.csv": separated([[each.upper() for each in HEADINGS], *PEOPLE]),
    "reversed.csv": separated([row[::-1] for row in ([h.lower() for h in HEADINGS], *PEOPLE)]),
    "name.csv": separated(one_name("{1} {0}")),
    "surname_first.csv": separated(one_name("{0}, {1}")),
    "members.xlsx": workbook([HEADINGS, *PEOPLE]),
    "titled.xlsx": workbook(TITLED),
} | {
    f"{name}-{encoding}.txt": separated(TITLED, separator, encoding)
    for name, separator in {"comma": ",", "semicolon": ";", "tab": "\t"}.items()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")
}


def take(club, content, **options):
    listed = member_list_reading.read(content, "members.csv", MemberListChoices())
    return member_lists.import_list(club, new_id(), listed, **options)


def held(club):
    contacts = members.contacts(club)
    return [
        (p.surname, p.forename, contacts[p.id].email, p.national_id, contacts[p.id].phone)
        for p in members.search(club, "", everybody=True)
    ]


@pytest.mark.parametrize("way", WAYS)
def test_every_way_imports_the_same_and_a_second_import_changes_nothing(club, way):
    assert take(club, WAYS[way]) == member_lists.MemberImportCounts(4, 0, 0, 0)
    assert held(club) == PEOPLE
    for again in (way, "kbs.csv"):
        assert take(club, WAYS[again]) == member_lists.MemberImportCounts(0, 0, 4, 0)
    assert held(club) == PEOPLE


def test_a_member_can_be_saved_while_a_list_is_matched_and_the_import_keeps_that(club, monkeypatch):
    take(club, separated([HEADINGS, ("Bevan", "Ada", "", "900101", "")]))
    (ada,) = club.people.values()
    anonymous = replace(ada, flags=frozenset({Flag.ANONYMOUS}))
    real = import_matching.match_rows

    def while_another_device_saves(*arguments):
        monkeypatch.setattr(import_matching, "match_rows", real)
        other_device.submit(members.save, club, new_id(), anonymous, Contact()).result(timeout=30)
        return real(*arguments)

    monkeypatch.setattr(import_matching, "match_rows", while_another_device_saves)
    with ThreadPoolExecutor() as other_device:
        assert take(club, WAYS["capitals.csv"]) == member_lists.MemberImportCounts(3, 1, 0, 0)
    assert (held(club), club.people[ada.id].flags) == (PEOPLE, {Flag.ANONYMOUS})


def test_a_real_contact_js_brings_its_flags(club):
    take(club, sample("kbs/ladders/contact.js").read_bytes())
    flags = sorted(flag for each in members.as_listed(club).values() for flag in each.flags)
    assert flags == ["anonymous", "deceased", "dummy", "inactive", "purged"]


def test_gaps_are_filled_but_nothing_is_overwritten_unasked(club):
    take(club, WAYS["kbs.csv"])
    later = separated(
        [HEADINGS, ("Hughes", "Ada", "", "900101", ""), ("o'dwyer", "SIAN", "", "900103", "")]
    )
    assert take(club, later) == member_lists.MemberImportCounts(0, 1, 1, 0)
    assert [each[:2] + each[3:4] for each in held(club)[::2]] == [
        ("Bevan", "Ada", "900101"),
        ("O’Dwyer", "Siân", "900103"),
    ]
    take(club, later, overwrite=[2])
    assert ("Hughes", *PEOPLE[0][1:]) in held(club)
    assert len(held(club)) == 4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Surname,First name\nBevan,Ada\nJones,\n", "row 3: “Jones” has no first name"),
        ("Name,EBU\nAda Bevan,1\nBryn Coombe,1\n", "also given to Ada Bevan"),
        ("Name,Number\nAda Bevan,17\n", "may be the national number, or the club’s own"),
        ("Ada Bevan,17,x\nBryn Coombe,18,y\n", "no headings that Trickbox knows"),
        ("Name\nAda and Bryn Coombe\n", "looks like two people"),
        ('Name,EBU\n"Ada Bevan,1\n', "never closed"),
        ("Surname,First name\nBevan,Ada,Jane\n", "stray comma"),
        ("", "the file is empty"),
        ("PK\x03\x04 not really", "cannot be read as a spreadsheet"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_whole(club, text, cause):
    with pytest.raises(InvalidError, match=cause):
        take(club, text.encode())
    assert held(club) == []


def test_the_export_is_safe_in_a_spreadsheet_and_imports_again(club):
    risky = ("=Bevan", "@Ada", "ada@example.org", "900101", "+44 1632 960001", "ae")
    take(club, separated([(*HEADINGS, "Flags"), risky]))
    exported = member_lists.export(club)
    row = list(csv.reader(io.StringIO(exported.decode("utf-8-sig"))))[1]
    assert row[:6] == ["'=Bevan", "'@Ada", "", "900101", "'+44 1632 960001", "anonymous no-email"]
    assert take(club, exported) == member_lists.MemberImportCounts(0, 0, 1, 0)
