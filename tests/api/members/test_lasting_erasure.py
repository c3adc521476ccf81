"""An erasure, a merge and the flag Anonymous outlive every import and restore."""

import pytest

from tests.support.builders.erasures import (
    NAME,
    NUMBER,
    erase,
    everybody,
    is_in_the_data,
    member_list,
    night,
    send_list,
    winners,
)
from tests.support.drivers.imports import bring_in, preview
from tests.support.drivers.restores import download, restore
from tests.support.drivers.room import Room, add_member, refusal, three_tables, upload

FORMER = "Former Player"
HER_ROW = f"Garrowick,Wenna,{NUMBER},wenna@example.org,"
WITHOUT_NUMBER = "Garrowick,Wenna,,wenna@example.org,"


@pytest.fixture
def erased(console):
    """She was added by hand, played on 3 February, and has been erased. Gives an older backup."""
    add_member(console, NAME, NUMBER, email="wenna@example.org")
    bring_in(console, night(3))
    backup = download(console)
    erase(console)
    return backup


def has_no_trace(club):
    return not is_in_the_data(club, "Garrowick", "wenna@", NUMBER)


@pytest.mark.parametrize(
    ("name", "number", "asks"),
    [
        (NAME, NUMBER, False),
        ("GARROWICK, Wenna", f"00{NUMBER}", False),
        (NAME, "", True),
        (NAME, "88888888", True),
        ("Wenna M Garrowick", "", True),
        ("W Garrowick", "", True),
        ("Wenna Penhallow", NUMBER, True),
    ],
)
def test_a_usebio_file_does_not_bring_her_back(erased, console, club, name, number, asks):
    files = {**night(10, name, number), **night(17, name, number)}
    questions = preview(console, files)[1]["questions"]
    assert [each["usual"] for each in questions] == ["erased"] * asks
    assert "“Former Player”" in repr(bring_in(console, files)["files"][0]["notes"])
    assert winners(console) == [FORMER] * 3
    assert len(everybody(console)) == 7
    assert has_no_trace(club)


@pytest.mark.parametrize("player", [(NAME, NUMBER), ("Ann Ash", "")])
@pytest.mark.parametrize("written", [NAME, "W. Garrowick", "Mrs Garrowick"])
def test_her_name_is_taken_out_of_an_imported_title(erased, console, club, player, written):
    ((name, content),) = night(10, *player).items()
    file = {name: content.replace(b"Quillhaven mp_pairs", f"{written} Cup".encode())}
    bring_in(console, file)
    assert console.get("/console/sessions")[0]["details"]["title"] == "Former Player Cup"
    assert has_no_trace(club)
    assert preview(console, file)[1]["files"][0]["nights"][0]["status"] == "same"


def test_a_relative_with_her_initial_is_not_taken_for_her(erased, console):
    assert not preview(console, night(10, "Wilf Garrowick", ""))[1]["questions"]
    wilf = add_member(console, "Wilf Garrowick")
    ((name, content),) = night(10, "W Garrowick", "").items()
    bring_in(console, {name: content.replace(b"mp_pairs", b"Mr Garrowick")}, lambda _: wilf)
    assert winners(console) == [FORMER, "Wilf Garrowick"]
    assert console.get("/console/sessions")[0]["details"]["title"] == "Quillhaven Mr Garrowick"


def test_finish_does_not_ask_for_her_national_number(erased, console):
    check = console.get(f"/console/sessions/{console.get('/console/sessions')[0]['id']}/check")
    assert "No national number for 7 players" in repr(check)


@pytest.mark.parametrize(("answer", "first"), [("new", FORMER), ("rejoined", NAME)])
def test_the_scorer_says_who_has_only_her_name(erased, console, answer, first):
    bring_in(console, night(10, number=""), lambda _: answer)
    assert not preview(console, night(17, number=""))[1]["questions"]
    bring_in(console, night(17, number=""))
    assert winners(console) == [first, NAME, NAME]


@pytest.mark.parametrize("row", [HER_ROW, WITHOUT_NUMBER, f"Penhallow,Wenna,{NUMBER},,"])
def test_the_clubs_spreadsheet_does_not_bring_her_back(erased, console, club, row):
    listed = member_list(row, "Ash,Ann,,,")
    (asked,) = send_list(console, "preview", listed)["erased"]
    assert (asked["row"], asked["is_sure"]) == (2, row == HER_ROW)
    tally = send_list(console, "import", listed)
    assert (tally["added"], tally["left_out"]) == (1, 1)
    assert has_no_trace(club)


def test_a_namesake_is_not_given_her_details(erased, console, club):
    send_list(console, "import", member_list("Garrowick,Wenna,,,"), different="2")
    assert winners(console) == [FORMER]
    for row in (HER_ROW, WITHOUT_NUMBER):
        send_list(console, "import", member_list(row))
        assert (everybody(console)[NAME]["email"], everybody(console)[NAME]["national_id"]) == (
            "",
            "",
        )


def test_her_own_row_cannot_be_called_somebody_elses(erased, console):
    assert send_list(console, "import", member_list(HER_ROW), different="2")["added"] == 0


@pytest.mark.parametrize("where", ["spreadsheet", "her page"])
def test_she_rejoins_only_when_the_director_says_so(erased, console, where):
    if where == "spreadsheet":
        send_list(console, "import", member_list(HER_ROW), rejoined="2")
    else:
        path = f"/console/members/{add_member(console, NAME, NUMBER)}"
        assert console.get(path)["shares_with_erased"] == "name and national number"
        assert winners(console) == [FORMER]
        console.post(f"{path}/rejoin")
        assert console.get(path)["shares_with_erased"] == ""
        assert "Nobody with" in refusal(console.send(f"{path}/rejoin"), 409)
    bring_in(console, night(10))
    assert winners(console) == [NAME, NAME]
    assert not send_list(console, "preview", member_list(HER_ROW))["erased"]
    erase(console)
    bring_in(console, night(17))
    assert winners(console) == [FORMER] * 3


def test_an_older_backup_does_not_bring_her_back(erased, console, club):
    restore(console, erased)
    assert (winners(console), has_no_trace(club)) == ([FORMER], True)
    assert send_list(console, "import", member_list(HER_ROW))["added"] == 0


def test_a_backup_from_before_she_joined_does_not_forget_her_erasure(console):
    before = download(console)
    add_member(console, NAME, NUMBER)
    erase(console)
    restore(console, before)
    assert send_list(console, "import", member_list(HER_ROW))["added"] == 0


def test_a_restore_keeps_the_boxs_list_and_the_backups(erased, console, home):
    add_member(home, "Ann Ash", "640021")
    erase(home, "Ann Ash")
    restore(home, download(console))
    assert send_list(home, "import", member_list(HER_ROW, "Ash,Ann,640021,,"))["added"] == 0


@pytest.mark.parametrize("answer", ["nobody asked", "erased", "somebody else"])
def test_a_restore_asks_about_somebody_with_only_her_name(erased, console, home, answer):
    namesake = add_member(home, NAME)
    offer = upload(console, download(home)).json()
    if answer != "nobody asked":
        asked = console.post("/console/backups/namesakes", offer)
        assert [each["name"] for each in asked] == [NAME]
        offer["different"] = [namesake] * (answer == "somebody else")
    console.post("/console/backups/restore", offer)
    assert list(everybody(console)) == [NAME] * (answer == "somebody else")


def test_a_backup_made_after_she_rejoined_names_her(erased, console):
    while_erased = download(console)
    send_list(console, "import", member_list(HER_ROW), rejoined="2")
    rejoined = download(console)
    restore(console, while_erased)
    assert winners(console) == [FORMER]
    restore(console, rejoined)
    assert winners(console) == [NAME]


def test_a_restore_takes_her_name_out_of_typed_text_too(address, console, club):
    add_member(console, NAME)
    room = three_tables(address, console, title=f"{NAME} Cup", director=NAME)
    fine = {"amount": -10, "measure": "top", "reason": f"Rude to {NAME}"}
    console.post(f"{room.path}/pairs/{room.pair(1, 'NS')}/adjustments", fine)
    backup = download(console)
    erase(console)
    restore(console, backup)
    assert has_no_trace(club)
    room.play_out().finish()
    assert b"Rude to Former Player" in room.files["tr.txt"]


@pytest.mark.parametrize("in_the_backup", ["herself", "a duplicate", "nobody"])
def test_anonymous_outlives_a_restore(console, in_the_backup):
    first = add_member(console, "Wen Garrowick") if in_the_backup != "nobody" else ""
    backup = download(console)
    member = {"forename": "Wenna", "surname": "Garrowick", "flags": ["anonymous"]}
    own = console.post("/console/members", {**member, "id": first * (in_the_backup == "herself")})
    if in_the_backup == "a duplicate":
        console.post(f"/console/members/{own['id']}/merge", {"duplicate": first})
    restore(console, backup)
    assert [each["flags"] for each in everybody(console).values()] == [["anonymous"]]


@pytest.mark.parametrize(("own", "duplicates"), [("", ""), (NUMBER, ""), ("", NUMBER), ("1", "2")])
def test_a_merged_duplicate_does_not_come_back(console, own, duplicates):
    rows = [f"Garrowick,Wenna,{own},,", f"Garowik,Wen,{duplicates},wen@example.org,"]
    send_list(console, "import", member_list(*rows))
    kept, duplicate = (everybody(console)[each]["id"] for each in (NAME, "Wen Garowik"))
    console.post(f"/console/members/{kept}/merge", {"duplicate": duplicate})
    before = everybody(console)
    tally = send_list(console, "import", member_list(*rows), overwrite="2,3")
    assert (tally["unchanged"], everybody(console)) == (2, before)
    send_list(console, "import", member_list(rows[0] + "f", rows[1] + "a"), overwrite="2")
    assert everybody(console)[NAME]["flags"] == ["anonymous", "free"]
    assert not preview(console, night(3, "Wen Garowik", duplicates))[1]["questions"]
    bring_in(console, night(3, "Wen Garowik", duplicates))
    assert winners(console) == [NAME]
    erase(console)
    assert send_list(console, "import", member_list(*rows))["added"] == 0


def test_rejoining_travels_in_a_session_file_and_an_old_file_does_not_undo_it(room, home):
    def carry(source, target):
        content = source.console.http.get(f"{source.path}/file").content
        assert not bring_in(target, {"file": content})["files"][0]["fault"]
        return content

    box = room.console
    room.name(1, "NS", 0, person=add_member(box, NAME, NUMBER)).raise_for_status()
    room.play_out().finish()
    carry(room, home)
    erase(box)
    while_erased = carry(room, home)
    assert (NAME in everybody(home), winners(home)) == (False, [FORMER])
    send_list(box, "import", member_list(HER_ROW), rejoined="2")
    bring_in(box, {"old": while_erased})
    carry(Room.existing(home.address, home), box)
    carry(room, home)
    assert winners(box) == winners(home) == [NAME]


@pytest.mark.parametrize(("answer", "flags"), [(None, ["anonymous"]), ("new", [])])
def test_somebody_who_may_be_an_anonymous_member_is_not_named_unasked(console, answer, flags):
    add_member(console, NAME, flags=["anonymous"])
    bring_in(console, night(3, "W Garrowick", ""), lambda _: answer)
    assert everybody(console)["W Garrowick"]["flags"] == flags
