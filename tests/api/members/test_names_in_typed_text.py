"""An anonymous or erased member's name is not published because somebody typed it."""

import email
import io
import lzma
import zipfile

import pytest

from appliance.club.backups import backup_scheduler
from appliance.club.backups.occasions import BackupOccasion
from appliance.club.core import sealing
from appliance.club.members import erasure_in_text, member_erasure
from appliance.errors import StorageError
from appliance.messages import Message
from tests.support.drivers.contests import Contested
from tests.support.drivers.room import Room, add_member, change_settings, three_tables
from tests.support.oracles.saved_pages import unpacked

NAME, PHONE, EMAIL = "Zelda Quillfeather", "01632 960555", "zq@example.org"
TRACES = (b"Zelda", b"Quillfeather", b"QUILLFEATHER", b"960555", b"zq@example")
CONTACT = {"contact_name": NAME, "contact_phone": PHONE, "contact_email": EMAIL}


def fine(room, pair, reason):
    sent = {"amount": -1, "measure": "top", "reason": reason}
    if room.view["rules"]["contest"] == "teams":
        sent["measure"] = "vps"
    room.console.post(f"{room.path}/pairs/{pair}/adjustments", sent)


def teams_night(address, console, zelda, **details):
    """She plays in team 1, which is called after her and is fined for her lateness."""
    details = {"title": f"The {NAME} Cup", "director": "Mrs Quillfeather", **details}
    room = Contested(address, console, "teams", 2, details=details).use("head-1")
    room.do("players", {"pair": room.view["pairs"][0]["id"], "slot": 0, "person": zelda})
    room.do(f"teams/{room.ids[1]}/name", {"name": "The Quillfeathers"})
    room.do(f"teams/{room.ids[2]}/name", {"name": "Oaks"})
    fine(room, room.ids[1], "Zelda was late")
    fine(room, room.ids[2], "Rude to QUILLFEATHER, Z.")
    room.do("announcement", {"text": "Happy birthday Mrs Quillfeather, ZELDA QUILLFEATHER!"})
    return room.claim_all().play_out()


def public_answers(room):
    phone = room.phones[1]
    answers = [phone.refresh(), phone.get("/room")]
    if room.view["closed"]:
        answers += [
            phone.get("/table/scorecard", session=room.id, pair=e) for e in room.ids.values()
        ]
    seated = answers[0]["seated"]
    for each in (*seated["pairs"].values(), *seated["cards"]):
        del each["names"]  # A device at the table shows who is sitting there.
    return repr(answers).encode()


def files_that_name_her(files):
    readable = {name: unpacked(content) for name, content in files.items()}
    return sorted(name for name, content in readable.items() if any(e in content for e in TRACES))


def data_files(place):
    return {e.name: e.read_bytes() for e in (*place.glob("trickbox.db*"), *place.glob("*.log"))}


def test_an_anonymous_members_name_is_replaced_wherever_it_was_typed(address, console):
    zelda = add_member(console, NAME, flags=["anonymous"])
    first = teams_night(address, console, zelda)
    assert not files_that_name_her({"in play": public_answers(first)})
    first.finish()
    event = console.post("/console/events", {"title": f"{NAME} League", "sessions": [first.id]})
    room = teams_night(address, console, zelda, date="2026-03-10")
    league = {"title": f"{NAME} League", "sessions": [first.id, room.id]}
    console.post("/console/events", {**league, **event})
    room.finish()
    files = {**room.files, "phones": public_answers(room)}
    assert files_that_name_her(files) == ["national_body_only_20260310.xml"]
    for kept in (b"The Anonymous Cup", b"Anonymous was late", b"Oaks", b"Anonymous League"):
        assert kept in files["tr.htm"]
    assert "Zelda was late" in repr(room.rankings)  # The director still sees what was typed.


def test_a_name_is_shown_again_once_the_flag_is_taken_off(address, console):
    zelda = add_member(console, NAME, flags=["anonymous"])
    room = teams_night(address, console, zelda)
    room.finish()
    assert b"Quillfeathers" not in public_answers(room)
    member = console.get(f"/console/members/{zelda}")["member"]
    console.post("/console/members", {**member, "flags": []})
    assert b"The Quillfeathers" in public_answers(room)


@pytest.mark.parametrize("contact_name", [NAME, "Z. Quillfeather", "The Secretary"])
def test_an_anonymous_contact_is_given_only_to_ecats(address, console, contact_name):
    add_member(console, NAME, flags=["anonymous"], phone="+44 1632 960555", email=EMAIL.upper())
    change_settings(console, club={**CONTACT, "contact_name": contact_name, "country": "Wales"})
    room = three_tables(address, console, ecats_session=9999)
    room.play_out().finish()
    files = room.files
    assert files_that_name_her(files) == ["C.TXT"]
    assert (PHONE.encode() in files["C.TXT"], b"Quillfeather" in files["C.TXT"]) == (True, False)
    mail = email.message_from_bytes(files["ecats_20260303.eml"])
    attached = {e.get_filename(): e.get_payload(decode=True) for e in mail.walk()}
    assert attached["C.TXT"] == files["C.TXT"]
    assert b"Attach:  C.TXT, P.TXT, R.TXT and E.TXT" in files["where_to_send.txt"]


@pytest.mark.parametrize("state", ["tonight's", "sealed", "in the bin"])
def test_an_erasure_takes_the_name_out_of_everything_typed(address, console, club, state):
    zelda = add_member(console, NAME, phone=PHONE)
    nights = [{"title": f"{NAME} Memorial", "weekday": 1, "rules": {}}]
    settings = console.get("/console/settings")["settings"]
    club_details = {**settings["club"], **CONTACT}
    changed = {**settings, "club": club_details, "nights": nights}
    console.post("/console/settings", {"settings": changed})
    room = teams_night(address, console, zelda)
    room.finish()
    console.post("/console/events", {"title": "Quillfeather Salver", "sessions": [room.id]})
    scores, history = room.scores, console.get(f"{room.path}/history", everything=True)
    if state != "tonight's":
        Room(address, console, 3, date="2026-03-10", scorer=NAME)
        sealing.seal_finished_sessions(club)
    if state == "in the bin":
        console.post(f"{room.path}/remove")
    erased = console.post(f"/console/members/{zelda}/erase")
    assert erased["still_in"] == ["an event’s title"]
    assert "the club’s settings" in erased["replaced_in"]
    if state == "in the bin":
        console.post(f"{room.path}/restore")
    assert room.scores == scores
    now = console.get(f"{room.path}/history", everything=True)
    assert len(now) >= len(history)
    assert "Former Player was late" in repr(now)
    backup = zipfile.ZipFile(io.BytesIO(console.http.get("/console/backups/download").content))
    stored = {**data_files(club.folder), "history": repr([now, room.view]).encode()}
    stored |= {e: lzma.decompress(backup.read(e)) for e in backup.namelist() if e.endswith(".xz")}
    stored = {name: e.replace(b"Quillfeather Salver", b"") for name, e in stored.items()}
    assert files_that_name_her(stored) == []
    assert b"The Former Player Cup" in room.files["tr.txt"]


def test_an_erasure_leaves_another_players_name_and_the_words_of_bridge(room, console):
    ids = room.name_everybody()
    west = add_member(console, "Beti West")
    room.name(3, "EW", 1, person=west).raise_for_status()
    fine(room, room.pair(1, "NS"), "Beti was late, and West revoked")
    fine(room, room.pair(3, "EW"), "Beti was slow")
    room.play_out().finish()
    console.post(f"/console/members/{west}/erase")
    report = room.files["tr.txt"].decode()
    assert "Beti was late, and West revoked" in report
    assert "Former Player was slow" in report
    assert console.get(f"/console/members/{ids['Beti']}")["member"]["forename"] == "Beti"


def test_an_erased_name_that_is_typed_afterwards_is_not_published(address, console):
    console.post(f"/console/members/{add_member(console, NAME)}/erase")
    room = three_tables(address, console, title="Z. Quillfeather’s Farewell", scorer=NAME)
    room.play_out().finish()
    assert files_that_name_her(room.files) == []
    assert "Former Player’s Farewell" in room.files["tr.txt"].decode()


def test_an_erasure_that_was_cut_short_is_finished_at_the_next_start(
    address, console, club, monkeypatch
):
    zelda = add_member(console, NAME)
    teams_night(address, console, zelda).finish()

    def power_cut(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(erasure_in_text, "remove_names", power_cut)
        with pytest.raises(KeyboardInterrupt):
            member_erasure.erase(club, "key", zelda)
    assert files_that_name_her(data_files(club.folder))
    assert member_erasure.scrub_if_due(club)
    assert files_that_name_her(data_files(club.folder)) == []


@pytest.mark.parametrize("destination", ["download", "stick"])
def test_a_backup_that_leaves_during_an_unfinished_erasure_does_not_name_her(
    console, club, monkeypatch, destination
):
    zelda = add_member(console, NAME, email=EMAIL, phone=PHONE)

    def disk_full(*_):
        raise StorageError(Message("The disk is full."))

    with monkeypatch.context() as patch:
        patch.setattr(erasure_in_text, "remove_names", disk_full)
        with pytest.raises(StorageError):
            member_erasure.erase(club, "key", zelda)
        # A full disk must not keep the club from rescuing its data.
        assert b"".join(backup_scheduler.stream_for_download(club, BackupOccasion.DOWNLOAD))

    backup = io.BytesIO()
    if destination == "stick":
        backup_scheduler.for_stick(club).write(backup)
    else:
        backup.writelines(backup_scheduler.stream_for_download(club, BackupOccasion.DOWNLOAD))
    with zipfile.ZipFile(backup) as archive:
        parts = [each for each in archive.namelist() if each.endswith(".xz")]
        contents = {each: lzma.decompress(archive.read(each)) for each in parts}
    assert contents
    assert files_that_name_her(contents) == []
