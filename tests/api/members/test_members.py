"""Members' flags, guests and table money, and merging or erasing members."""

import pytest

from tests.support.drivers.room import add_member, change_settings, refusal, three_tables
from tests.support.oracles.saved_pages import unpacked


def seat(room, table, side, *people):
    for slot, person in enumerate(people):
        room.name(table, side, slot, person=person).raise_for_status()


def night(address, console, date, *people):
    room = three_tables(address, console, date=date)
    seat(room, 1, "NS", *people)
    room.play_round(1)
    room.play_round(2)
    room.finish()
    return room


def found(console, q="", **more):
    return [each["surname"] for each in console.get("/console/members", q=q, **more)]


def test_an_anonymous_member_is_named_only_in_the_file_for_the_national_body(address, console):
    shy = add_member(console, "Una Vosper", "900177", flags=["anonymous"])
    room = three_tables(address, console, ecats_session=9999, director="Una Vosper")
    seat(room, 1, "NS", shy, add_member(console, "Ada Bevan"))
    room.play_out().finish()
    files = room.files
    for secret in (b"Vosper", b"900177"):
        holders = [name for name, content in files.items() if secret in unpacked(content)]
        assert holders == ["national_body_only_20260303.xml"]
    phone = room.phones[2]
    public = [phone.refresh()["ranking"], phone.get("/room")["ranking"]]
    public.append(phone.get("/table/scorecard", session=room.id, pair=room.pair(1, "NS")))
    assert all("Ada Bevan" in str(each) and "Vosper" not in str(each) for each in public)
    assert "Una Vosper" in str(room.rankings)


def test_three_months_without_play_make_a_member_inactive_until_the_next_game(address, console):
    ada, amy = add_member(console, "Ada Bevan"), add_member(console, "Amy Bevis")
    night(address, console, "2026-01-06", ada, amy)
    night(address, console, "2026-04-06", ada)
    assert found(console, "bev") == ["Bevan", "Bevis"]
    night(address, console, "2026-04-07", ada)
    assert found(console, "bev") == ["Bevan"]
    assert found(console, "bevi") == ["Bevis"]
    assert found(console, "bev", everybody=True) == ["Bevan", "Bevis"]
    night(address, console, "2026-04-14", amy)
    assert found(console, "bev") == ["Bevan", "Bevis"]


def test_the_deceased_are_never_offered_and_a_dummy_is_not_rated(address, console):
    add_member(console, "Owen Rudland", flags=["deceased"])
    assert found(console, "rudland") == []
    dummy = add_member(console, "Host Player", flags=["dummy"])
    room = night(address, console, "2026-03-03", dummy, add_member(console, "Ada Bevan"))
    assert room.files["usebio_20260303.xml"].count(b'RATEABLE="Y"') == 1


def test_a_purged_member_has_no_place_in_an_event(address, console):
    purged, ada = (
        add_member(console, "Una Vosper", flags=["purged"]),
        add_member(console, "A Bevan"),
    )
    room = night(address, console, "2026-03-03", purged, ada)
    room.reopen()
    seat(room, 2, "NS", add_member(console, "B Coombe"), add_member(console, "D Ellery"))
    room.finish()
    assert all(row["place"] for row in room.rankings[0]["rows"])
    event = console.post("/console/events", {"title": "Cup", "sessions": [room.id]})["id"]
    names = [row["names"] for row in console.get(f"/console/events/{event}")["rows"]]
    assert names == [["B Coombe", "D Ellery"]]


def test_table_money_follows_the_flags_and_the_rates(room, console):
    change_settings(
        console, members={"member_rate": 250, "discounted_rate": 150, "guest_rate": 400}
    )
    seat(room, 1, "NS", add_member(console, "A Bevan"), add_member(console, "B Coombe"))
    seat(room, 1, "EW", *(add_member(console, f"C {f}", flags=[f]) for f in ("discounted", "free")))
    seat(room, 2, "NS", add_member(console, "D Ellery", guest=True))
    due = console.get(f"{room.path}/money")
    assert (due["total"], due["unnamed"]) == (250 + 250 + 150 + 0 + 400, 7)


def test_a_guest_who_joins_keeps_the_sessions_played(address, console):
    guest = add_member(console, "Una Vosper", guest=True)
    night(address, console, "2026-03-03", guest)
    member = console.get(f"/console/members/{guest}")["member"]
    console.post("/console/members", {**member, "guest": False})
    record = console.get(f"/console/members/{guest}")
    assert (record["member"]["guest"], record["sessions"]) == (False, 1)


def test_a_merge_gives_one_person_both_entries_sessions_and_details(address, console):
    kept = add_member(console, "Una Vosper", email="una@example.org")
    twin = add_member(console, "Oona Vosper", "900177", guest=True, flags=["no_email"])
    night(address, console, "2026-03-03", kept)
    later = night(address, console, "2026-03-10", twin)
    console.post(f"/console/members/{kept}/merge", {"duplicate": twin})
    [only] = console.get("/console/members")
    assert (only["forename"], only["national_id"], only["flags"]) == ("Una", "900177", ["no_email"])
    assert console.get(f"/console/members/{kept}")["sessions"] == 2
    assert b"Una Vosper" in later.files["tr.txt"]


def test_two_who_played_in_one_session_cannot_be_merged(address, console):
    one, other = add_member(console, "Una Vosper"), add_member(console, "Oona Vosper")
    night(address, console, "2026-03-03", one, other)
    response = console.send(f"/console/members/{one}/merge", {"duplicate": other})
    assert "both played in Tuesday Pairs" in refusal(response, 409)


@pytest.mark.parametrize("merged", [False, True])
def test_an_erased_person_is_gone_from_the_data_files_and_the_scores_stay(
    address, console, tmp_path, merged
):
    details = {"email": "quill@example.org", "phone": "01632 960555"}
    person = add_member(console, "Zebedee Quillfeather", "987654321", **details)
    played_as = add_member(console, "Zeb Quillfether") if merged else person
    room = three_tables(address, console, director="Zebedee Quillfeather")
    seat(room, 1, "NS", played_as)
    if merged:
        console.post(f"/console/members/{person}/merge", {"duplicate": played_as})
    room.play_out()
    erase = f"/console/members/{person}/erase"
    assert "Finish that session first" in refusal(console.send(erase), 409)
    room.finish()
    before = [row["percent"] for row in room.rankings[0]["rows"]]

    def traces():
        stored = b"".join(each.read_bytes() for each in (tmp_path / "club").glob("*.db*"))
        return [each for each in (b"Quill", b"quill", b"987654321", b"960555") if each in stored]

    assert len(traces()) == 4
    assert console.post(erase) == {"still_in": [], "replaced_in": ["a session’s details"]}
    assert traces() == []
    assert [row["percent"] for row in room.rankings[0]["rows"]] == before
    assert b"Former Player" in room.files["tr.txt"]
