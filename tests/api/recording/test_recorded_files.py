"""The recorded tables in the export folder, the console's downloads and the session file."""

import json

import pytest

from appliance.club.core import sealing
from appliance.formats.deals import files
from tests.support.builders import deals
from tests.support.builders.recordings import irregular, orderly
from tests.support.drivers.imports import bring_in
from tests.support.drivers.phones import DEALS
from tests.support.drivers.recording import Recorder, allow_recording, kibitzer, told
from tests.support.drivers.room import DETAILS, Room, change_settings, refusal

NAMES = {
    "pbn": "play_20260303.pbn",
    "narrative": "play_20260303_narrative.txt",
    "xml": "play_20260303.xml",
    "lin": "play_20260303.lin",
}


@pytest.fixture
def hall(open_hall):
    hall = open_hall(3, "mitchell-3", 3, 3)
    allow_recording(hall.console)
    return hall


def play(hall, records):
    """Records and confirms table 1's first boards, and finishes the session."""
    tablet = hall.tablet(1)
    for board, record in enumerate(records, 1):
        Recorder(tablet, board).finish(record)
        tablet.confirm(1, board, told(tablet, board)["offer"])
    hall.room.finish()


def download(hall, form):
    return hall.console.http.get(f"{hall.room.path}/recordings/{form}")


def play_files(hall):
    return {name for name in hall.room.files if name.startswith("play_")}


@pytest.mark.parametrize("seeds", [(0, 1, 2), (3, 4, 5)])
def test_each_form_gives_back_what_was_recorded(hall, seeds):
    boards, sent = zip(*map(irregular, seeds), strict=True)
    deals.load(hall.room, {n: each.deal for n, each in enumerate(boards, 1)}).raise_for_status()
    play(hall, sent)
    folder = hall.room.files
    for form, name in NAMES.items():
        assert download(hall, form).content == folder[name]
        assert name in folder["where_to_send.txt"].decode()
        found = files.read(folder[name], name)
        assert not found.faults
        for board, record, back in zip(boards, sent, found.records, strict=True):
            table = back.table_record
            assert (back.deal, table.tricks) == (board.deal, record["tricks"])
            assert table.declared == board.table_record.declared
            calls = [(e.seat, e.call, e.annotation.note is not None) for e in table.calls]
            cards = [(e.seat, e.card and str(e.card), e.revoke) for e in table.cards]
            recorded = [[tuple(e.values()) for e in record[part]] for part in ("calls", "cards")]
            if form == "lin":
                assert cards == recorded[1][: len(cards)]
            else:
                assert [calls, cards, table.dummy_declares] == [*recorded, record["spread"]]


def test_a_table_with_no_deal_is_in_the_files_only_if_its_cards_give_one(hall):
    one_unseen = orderly(2, DEALS[2], tricks=5)
    one_unseen["cards"][5]["card"] = None
    play(hall, [orderly(1, DEALS[1]), one_unseen, orderly(3, DEALS[3], cards=8, tricks=10)])
    records = files.read(download(hall, "pbn").content, "play").records
    assert [(each.board, each.deal) for each in records] == [(1, DEALS[1]), (2, DEALS[2])]
    listed = hall.console.get(f"{hall.room.path}/recordings")["tables"]
    assert [each["remark"] for each in listed[1:]] == [
        None,
        "The board has no deal, so no file can hold it.",
    ]
    assert "cannot hold the play" in refusal(download(hall, "dup"), 422)


def test_the_players_are_named_by_seat_but_an_anonymous_one_is_not(hall, club):
    north, south = hall.people[hall.room.pair(1, "NS")]
    east = hall.people[hall.room.pair(1, "EW")][0]
    member = hall.console.get(f"/console/members/{south}")["member"]
    hall.console.post("/console/members", member | {"flags": ["anonymous"]})
    play(hall, [orderly(1, DEALS[1])])
    for name in NAMES.values():
        content = hall.room.files[name]
        (record,) = files.read(content, name).records
        assert [record.tag(e) for e in ("North", "East")] == [
            club.people[e].name for e in (north, east)
        ]
        assert record.tag("South") != club.people[south].name
        assert club.people[south].name.encode() not in content


def test_no_file_holds_the_play_until_the_deals_are_public(hall):
    play(hall, [orderly(1, DEALS[1])])
    assert play_files(hall) == {*NAMES.values()}

    def is_kept_back():
        return not play_files(hall) and "released" in refusal(download(hall, "lin"), 409)

    hall.room.reopen()
    assert is_kept_back()
    hall.room.finish()
    hall.do("details", **DETAILS, ecats_session=1234)
    assert is_kept_back()
    hall.do("details", **DETAILS)
    hall.do("deals/withhold", withheld=True)
    assert is_kept_back()


def test_a_club_that_publishes_no_contracts_publishes_no_play(open_hall, console):
    change_settings(console, club={"publish_contracts": False}, phones={"recording": True})
    hall = open_hall(3, "mitchell-3", 3, 3)
    play(hall, [orderly(1, DEALS[1])])
    assert not play_files(hall)
    assert "does not publish contracts" in refusal(download(hall, "pbn"), 409)


def test_a_session_file_says_by_its_version_that_it_has_a_record_and_carries_it(hall, home):
    def session_file():
        return hall.console.http.get(f"{hall.room.path}/file").raise_for_status().content

    assert json.loads(session_file())["version"] == 1
    play(hall, [orderly(1, DEALS[1])])
    assert json.loads(session_file())["version"] == 3
    for _ in range(2):
        assert not bring_in(home, {"file": session_file()})["files"][0]["fault"]
    copy = Room.existing(home.address, home)
    assert copy.files[NAMES["xml"]] == hall.room.files[NAMES["xml"]]


def test_a_record_outlasts_sealing_and_the_erasure_of_a_player(hall, club, address):
    north = hall.people[hall.room.pair(1, "NS")][0]
    name = club.people[north].name
    Recorder(kibitzer(hall, 2), 4, table=2).save(orderly(4, DEALS[4], cards=3))
    play(hall, [orderly(1, DEALS[1])])
    (before,) = files.read(download(hall, "pbn").content, "play").records
    Room(address, hall.console, 3, date="2026-03-10")
    with club.database.long_job:
        sealing.seal_finished_sessions(club)
    hall.console.post(f"/console/members/{north}/erase")
    club.clear_cache_and_notify()
    (after,) = files.read(download(hall, "pbn").content, "play").records
    assert after.table_record == before.table_record
    assert (before.tag("North"), name in after.tag("North")) == (name, False)
