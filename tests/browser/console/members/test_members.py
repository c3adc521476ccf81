"""The console's screens for the member list, guests and table money."""

import re

from tests.support.drivers.room import PIN, add_member


def upload(director, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    director.page.locator("input[type=file]").set_input_files(file)


def test_an_ambiguous_list_is_mapped_previewed_and_imported(devices, address, console):
    add_member(console, "Ada Bevan", "900101", email="old@example.org")
    add_member(console, "Bryn Coombe")
    director = devices.console(address).sign_in(PIN)
    director.follow("Members")
    director.follow("Import a list")
    rows = ["Name;No.;Email", "Ada Bevan;900101;new@example.org", "Bryn Coombe;900102;"]
    upload(director, "club.csv", "\r\n".join([*rows, "Siân O’Dwyer;900103;", "Jones;900104;"]))
    director.shows("may be the national number")
    director.look_at_both_sizes("members-columns")
    director.select("Column 2: No.", "National number")
    director.shows("Row 5: “Jones” has no first name")
    director.shows("old@example.org here, new@example.org in the file")
    director.page.get_by_label("Ada Bevan").check()
    director.look_at_both_sizes("members-preview")
    director.tap("Import the other rows")
    director.shows("Added 1 member, changed 2.")
    assert [
        (m["surname"], m["national_id"], m["email"]) for m in console.get("/console/members")
    ] == [
        ("Bevan", "900101", "new@example.org"),
        ("Coombe", "900102", ""),
        ("O’Dwyer", "900103", ""),
    ]
    with director.page.expect_download() as saved:
        director.follow("Export as CSV")
    assert "O’Dwyer,Siân" in saved.value.path().read_text("utf-8-sig")


def test_a_guest_joins_is_flagged_merged_and_erased(devices, address, console):
    add_member(console, "Una Vosper", "900177", guest=True)
    add_member(console, "Oona Vosper", email="una@example.org")
    director = devices.console(address).sign_in(PIN)
    director.follow("Members")
    director.follow(re.compile("^Una Vosper"))
    director.choose("Member or guest?", "Member")
    director.page.get_by_text("Privacy, table money").click()
    director.page.get_by_label("Anonymous").check()
    director.page.reload()
    director.shows("This is what you typed earlier")
    director.look_at_both_sizes("members-one")
    director.tap("Save")
    director.shows("2 members")
    director.look_at_both_sizes("members-list")
    director.select("Show", "Anonymous")
    director.lacks("Oona Vosper")
    director.follow(re.compile("^Una Vosper"))
    director.follow("Merge with a duplicate")
    director.follow(re.compile("^Oona Vosper"))
    director.shows("900177 · una@example.org · Anonymous")
    director.look_at_both_sizes("members-merge")
    director.tap("Merge them")
    director.shows("1 member")
    director.follow(re.compile("^Una Vosper"))
    director.follow("Erase this person")
    director.shows("cannot be undone")
    director.look_at_both_sizes("members-erase")
    director.tap("Erase for good")
    director.shows("The person is gone")
    director.shows("Older backups still hold the name")
    assert console.get("/console/members", everybody=True) == []


def test_table_money_is_added_up_once_the_club_has_rates(devices, room, console):
    for slot, (name, guest) in enumerate([("Ada Bevan", False), ("Una Vosper", True)]):
        room.name(1, "NS", slot, person=add_member(console, name, guest=guest)).raise_for_status()
    director = devices.console(room.address).sign_in(PIN)
    director.follow("Names")
    director.follow("Table money")
    director.follow("Set them")
    director.fill("A member pays", "£2.30")
    director.fill("A guest pays", "4")
    director.look_at_both_sizes("members-settings")
    director.tap("Save")
    director.shows("Settings saved")
    director.page.go_back()
    assert director.rows(".money")[-1] == ["Total due", "£6.30"]
    director.look_at_both_sizes("members-money")
