"""Every reader that we wrote, on damaged files: each is read, or refused in a sentence."""

import io
import json
import zipfile
from functools import partial
from random import Random

import pytest

from appliance.bridge import links
from appliance.club.deals import deal_sets
from appliance.club.imports import apply_import, read_files
from appliance.club.members import member_lists
from appliance.club.seating import movement_library
from appliance.device.helper.settings_file import SettingsFile
from appliance.formats import session_file
from appliance.formats.deals import DealFormat
from appliance.formats.deals import files as deal_files
from appliance.formats.members import reading as member_list_reading
from appliance.formats.members.layout import MemberListChoices
from appliance.formats.travellers.lines import parse_line
from appliance.formats.usebio.reading import read_session
from appliance.model.box.box_settings import Network, Wiring
from appliance.scoring.sessions.scored_session import score_session
from appliance.uplink import replies
from tests.support.builders import deals, kbs
from tests.support.drivers.contests import TEAMS_FILE
from tests.support.effort import times
from tests.support.oracles.fuzzing import Crashes, altered, damaged
from tests.support.paths import INPUTS

TRIES = times(30, thorough=3000)  # for each sound file
LIN = b"md|3S46TQH38D279AC5JQ,S29H45TAD36TC478T,S58JKAH27D4QKC36A,|ah|Board 7|sv|b|mb|1S|an|five|"
MEMBERS = b"Surname;Forename;EBU No;E-mail;Handicap\r\nRudd;Ifor;900001;ifor@example.org;1.5\r\n"
TYPED = (
    "1 2 4s* n +1 kh",
    "1 2 a+-",
    "3 4 -50",
    "1 2 w 30% 4s n, 70% -50 | a+",
    "1 2 p",
    "1 2 110_0",
)
KBS_NIGHT = {
    kbs.SCORE: kbs.score({"1_2": (75, 6), "3_4": 66.67, "5_6": 25, "7_8": 0}),
    kbs.TRAV: {"boards": [[1, ["1 4 4s n ac", "2 3 -50"]], [2, ["1 3 a+-", "2 4 p"]]]},
    kbs.MAP: {"1": "1_2"},
    kbs.SETUP: {"nob": 2, "bpr": 1},
    kbs.ECATS: "1234",
    kbs.CONTACT: kbs.contact(*(f"Alun Rudd{each}/i" for each in "abcdefgh")),
}


def fuzz(read, sound_files, damage=damaged, tries=TRIES):
    crashes, random = Crashes(), Random(1)
    for sound in sound_files:
        read(sound)
        for _ in range(tries):
            content = damage(sound, random)
            with crashes.watching(_difference(sound, content)):
                read(content)
    crashes.require_none()


def _difference(sound, content):
    sound, content = (e if isinstance(e, bytes) else repr(e) for e in (sound, content))
    at = next((n for n, (a, b) in enumerate(zip(sound, content, strict=False)) if a != b), 0)
    return content[max(0, at - 60) : at + 60]


def as_text(read):
    return lambda content: read(content.decode(errors="replace"))


def rehearse(club, content, name="file"):
    batch = read_files.read(
        [read_files.InputFile(name, partial(io.BytesIO, content))], False, lambda *_: None
    )
    apply_import.preview(club, batch, lambda *_: None)


def test_deals():
    records = [deals.eventful(seed) for seed in (3, 8)]
    plain = deal_files.read(deals.pbn(deals.six_boards()), "").records[:2]
    sound = [
        deal_files.write(each, records)
        for each in (DealFormat.PBN, DealFormat.NARRATIVE, DealFormat.XML)
    ]
    sound += [
        deal_files.write(each, plain)
        for each in (DealFormat.DUP, DealFormat.BRI, DealFormat.DGE, DealFormat.DLM)
    ]
    sound += [deals.essay(deals.ESSAY_TRICKS), LIN + b"mb|p|mb|4S!|mb|ppp|pc|HK|mc|10|"]
    fuzz(lambda content: deal_sets.read(content, "file"), sound)


def test_links_and_typed_lines():
    fuzz(as_text(links.read), [links.write(deals.only(deals.essay("*"))).encode()])
    fuzz(as_text(parse_line), [each.encode() for each in TYPED])


def test_movements():
    sound = [(INPUTS / e).read_bytes() for e in ("kbs_three_tables", "ebuscore_two_movements.txt")]
    fuzz(
        lambda content: movement_library.read_files([("file", content)], False),
        [*sound, TEAMS_FILE],
    )


def test_members(club):
    def read(content):
        member_lists.plan(club, member_list_reading.read(content, "file", MemberListChoices()))

    fuzz(read, [MEMBERS, json.dumps(KBS_NIGHT[kbs.CONTACT]).encode()])


def test_the_boxs_settings_and_bridgewebs_replies(tmp_path):
    def read(content):
        file = SettingsFile(tmp_path / "trickbox.toml", content)
        settings = file.applied_to(Network(), Wiring())
        for step in file.steps_to_erase_pin() if file.club.pin else ():
            assert (step.applied_to(Network(), Wiring()), step.club.pin) == (settings, "")

    wifi = b'wifi_name = "Hall"\nwifi_password = "two words"\nchannel = 6\n'
    fuzz(read, [wifi + b'pin = "0246"\nled_pin = 17\n'])
    for reader in (replies.message, replies.calendar):
        fuzz(as_text(reader), [b'message = Successful\njson = {"events": [{"id": "1"}]}'])


@pytest.mark.parametrize("kind", ["usebio_", "deals_"])
def test_a_sessions_exports(busy, club, kind):
    def read(content):
        if kind == "deals_":
            return deal_sets.read(content, "file")
        rehearse(club, content)
        return score_session(read_session.read(content).session)

    sound = []
    for session in busy.sessions[:-1]:
        exported = busy.console.http.get(f"/console/sessions/{session}/export.zip").content
        with zipfile.ZipFile(io.BytesIO(exported)) as archive:
            ending = (".xml",) if kind == "usebio_" else (".pbn",)
            names = [e for e in archive.namelist() if e.endswith(ending) and "body" not in e]
            sound += map(archive.read, names)
    assert sound
    fuzz(read, sound, tries=TRIES // 3)


def test_kbss_records(club, tmp_path):
    def read(night):
        (tmp_path / "data.db").unlink(missing_ok=True)
        records = [
            ("20240311", *each) for each in (night if isinstance(night, dict) else {}).items()
        ]
        rehearse(club, kbs.database(tmp_path / "data.db", records).read_bytes())
        rehearse(club, json.dumps(night).encode(), "20240311.txt")

    fuzz(read, [KBS_NIGHT], altered)


def test_session_files_whose_checksum_is_right(busy, club):
    def read(session):
        whole = {"format": "trickbox-session", "version": 1, "session": session}
        rehearse(club, json.dumps({**whole, "checksum": session_file._checksum(session)}).encode())

    sound = [busy.console.get(f"/console/sessions/{e}/file")["session"] for e in busy.sessions[:2]]
    fuzz(read, sound, altered, TRIES // 3)
