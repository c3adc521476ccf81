"""USB sticks that are full, faulty or pulled out too early."""

import errno
import itertools
import os
import shutil

import pytest

from appliance.club.ports.hardware import FolderStamp, Light
from appliance.device.volume import MountedVolume
from tests.support.drivers.room import played, three_tables
from tests.support.fakes.sticks import Faulty, failure, files_on, folders_on, leftovers

TUESDAY = "2026-03-03 Tuesday Pairs"
OURS = FolderStamp("ours")
OLD = {
    "a.xml": b"old a" * 50,
    "b.csv": b"old b",
    "C.TXT": b"old c",
    "pages/one.htm": b"old page",
    "pages/gone.htm": b"old",
}
NEW = {"a.xml": b"new a" * 50, "b.csv": b"new b", "d.htm": b"new d", "pages/one.htm": b"new page"}


@pytest.fixture
def night(room):
    room.play_out().finish()
    return room


def state(night):
    return night.console.get("/console/box")["hardware"]["last_stick"]["state"]


def room_for(size):
    def fault(call, arguments):
        nonlocal size
        if call == "write":
            if size == 0:
                raise failure(errno.ENOSPC)
            taken = arguments[1][:size]
            size -= len(taken)
            return arguments[0], taken
        return None

    return fault


def write_protected(call, _):
    if call != "fsync":
        raise failure(errno.EROFS)


def flipping_bits(call, arguments):
    return (arguments[0], bytes(arguments[1]).swapcase()) if call == "write" else None


def failing_to_flush(call, _):
    if call == "fsync":
        raise failure(errno.EIO)


@pytest.mark.parametrize(
    ("fault", "shown"),
    [
        (room_for(3000), "full"),
        (write_protected, "read_only"),
        (flipping_bits, "failed"),
        (failing_to_flush, "failed"),
    ],
)
def test_a_bad_stick_says_why_and_holds_nothing_half_written(
    on, night, stick, monkeypatch, fault, shown
):
    Faulty(monkeypatch, fault)
    on.pi.insert(stick)
    on.tick()
    assert (state(night), on.box.light, on.pi.mounted) == (shown, Light.FAULT, None)
    assert (files_on(stick), leftovers(stick)) == ({}, [])

    on.pi.ran.clear()
    on.tick()
    assert not [each for each in on.pi.ran if each.startswith("mount")]
    on.pi.pull_out()
    on.tick()
    assert on.box.light is Light.READY


def test_a_session_that_did_not_fit_is_still_owed(on, address, night, tmp_path, monkeypatch):
    three_tables(address, night.console, date="2026-03-10").play_out().finish()
    Faulty(monkeypatch, room_for(3000))
    on.pi.insert(tmp_path / "small")
    on.tick()
    on.pi.pull_out()
    monkeypatch.undo()
    on.pi.insert(tmp_path / "large")
    on.tick()
    assert TUESDAY in folders_on(tmp_path / "large")


def test_a_full_stick_keeps_the_files_that_it_had(on, night, stick, monkeypatch):
    on.pi.insert(stick)
    on.tick()
    before = files_on(stick)
    night.console.post(f"{night.path}/reopen")
    night.rule(1, 1, played("7NT", "N", 13)).raise_for_status()
    night.finish()
    Faulty(monkeypatch, room_for(3000))
    on.tick()
    assert (state(night), files_on(stick)) == ("full", before)


def test_an_unformatted_stick_is_never_mounted(on, night, stick):
    on.pi.insert(stick, file_system="")
    on.tick()
    assert (state(night), on.box.light) == ("unformatted", Light.FAULT)
    assert not [each for each in on.pi.ran if each.startswith("mount")]


def test_a_stick_pulled_out_is_reported_until_it_is_back(on, night, stick, monkeypatch):
    calls = itertools.count()

    def pulled(*_):
        if next(calls) > 8:
            on.pi.pull_out()
            raise failure(errno.EROFS)  # which is how FAT takes it

    Faulty(monkeypatch, pulled)
    on.pi.insert(stick)
    on.tick(), on.tick()
    assert (state(night), on.box.light, on.pi.mounted) == ("pulled_out", Light.FAULT, None)
    assert leftovers(stick)
    monkeypatch.undo()
    on.pi.insert(stick)
    on.tick()
    assert (on.box.light, folders_on(stick), leftovers(stick)) == (Light.SAFE, [TUESDAY], [])


def test_safe_is_shown_only_after_a_clean_unmount(on, night, stick):
    lights = []
    on.pi.on_unmount = lambda: lights.append(on.box.light)
    on.pi.insert(stick)
    on.tick()
    assert (lights, on.box.light) == ([Light.WRITING], Light.SAFE)

    on.pi.on_unmount = lambda: False
    on.box.usb.write_again()
    on.tick()
    assert (state(night), on.box.light) == ("failed", Light.FAULT)

    on.pi.on_unmount = on.pi.pull_out
    on.box.usb.write_again()
    on.tick()
    assert state(night) == "pulled_out"


@pytest.mark.parametrize(
    ("file_system", "driver"),
    [("vfat", "vfat"), ("exfat", "exfat"), ("ntfs", "ntfs-3g"), ("ext4", "ext4")],
)
def test_nothing_on_a_stick_can_be_run(on, night, stick, file_system, driver):
    on.pi.insert(stick, file_system)
    on.tick()
    (mount,) = (each.split() for each in on.pi.ran if each.startswith("mount -t"))
    assert mount[2] == driver
    assert {"noexec", "nosuid", "nodev"} <= set(mount[4].split(","))
    assert folders_on(stick) == [TUESDAY]


def test_only_a_stick_that_came_out_too_soon_is_mended_and_only_once(on, night, stick, tmp_path):
    def mendings_after(folder):
        on.pi.pull_out()
        on.pi.insert(folder)
        on.tick()
        return sum(each.startswith("fsck.vfat") for each in on.pi.ran)

    on.pi.on_unmount = on.pi.pull_out
    assert mendings_after(stick) == 0
    on.pi.on_unmount = None
    assert [mendings_after(each) for each in (tmp_path / "other", stick, stick)] == [0, 1, 1]


@pytest.mark.parametrize("file_system", ["vfat", "ext4"])
@pytest.mark.parametrize("obstacle", ["link", "file"])
def test_something_else_called_trickbox_is_left_alone(on, night, stick, file_system, obstacle):
    elsewhere = stick.with_name("elsewhere")
    elsewhere.mkdir(mode=0o700)
    if obstacle == "link":
        (stick / "Trickbox").symlink_to(elsewhere)
    else:
        (stick / "Trickbox").write_text("mine")
    before = files_on(stick)
    on.pi.insert(stick, file_system)
    on.tick()
    assert (state(night), files_on(stick)) == ("in_the_way", before)
    assert (list(elsewhere.iterdir()), elsewhere.stat().st_mode & 0o777) == ([], 0o700)


@pytest.mark.parametrize("later_name", ["night", "night (finished)"])
def test_wherever_the_writing_stops_every_file_is_whole(tmp_path, monkeypatch, later_name):
    MountedVolume(tmp_path).put("night", OURS, OLD)
    for allowed in itertools.count():
        stick, calls = tmp_path.parent / f"{tmp_path.name}-{allowed}", itertools.count()
        shutil.copytree(tmp_path, stick)

        def gone(*_, calls=calls, allowed=allowed):
            if next(calls) >= allowed:
                raise failure(errno.EIO)

        Faulty(monkeypatch, gone)
        try:
            MountedVolume(stick).put(later_name, OURS, NEW)
            break
        except OSError:
            monkeypatch.undo()
        held = [files_on(stick / "Trickbox" / each).items() for each in folders_on(stick)]
        assert all(each <= OLD.items() or each <= NEW.items() for each in held)
        assert any("a.xml" in dict(each) for each in held)
        assert MountedVolume(stick).put(later_name, OURS, NEW) == later_name
        assert files_on(stick) == {f"Trickbox/{later_name}/{n}": text for n, text in NEW.items()}
        assert leftovers(stick) == []
    assert allowed > 20


def test_a_file_that_the_scorer_edited_or_added_is_kept(stick):
    volume, folder = MountedVolume(stick), stick / "Trickbox/night"
    volume.put("night", OURS, OLD)
    (folder / "hands.pbn").write_bytes(b"mine")
    assert volume.put("night", OURS, NEW) == "night"
    assert files_on(folder) == {**NEW, "hands.pbn": b"mine"}

    (folder / "b.csv").write_bytes(b"corrected by hand")
    assert volume.put("night", OURS, OLD) == "night (2)"
    assert files_on(folder) == {"hands.pbn": b"mine", "b.csv": b"corrected by hand"}
    assert volume.put("night", OURS, NEW) == "night (2)"
    assert files_on(stick / "Trickbox/night (2)") == NEW


def test_another_clubs_folder_of_the_same_name_is_kept(stick):
    MountedVolume(stick).put("night", FolderStamp("theirs"), OLD)
    assert MountedVolume(stick).put("night", OURS, NEW) == "night (2)"
    assert files_on(stick / "Trickbox/night") == OLD


def test_no_link_or_pipe_is_followed(stick, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "a.xml").write_bytes(OLD["a.xml"])
    (outside / "private.trickbox").write_bytes(b"")
    volume, home = MountedVolume(stick), stick / "Trickbox"
    volume.put("night", OURS, OLD)
    (home / "night/a.xml").unlink()
    (home / "night/a.xml").symlink_to(outside / "a.xml")
    (home / "night (2)").symlink_to(outside)
    (home / "night (3)").mkdir()
    os.mkfifo(home / "night (3)/.trickbox-checksums")
    (stick / "link.trickbox").symlink_to(outside / "private.trickbox")
    assert volume.put("night", OURS, NEW) == "night (4)"
    assert files_on(outside) == {"a.xml": OLD["a.xml"], "private.trickbox": b""}
    assert list(volume.find(".trickbox")) == []


def test_no_link_is_followed_into_a_folder_of_pages(stick, tmp_path):
    volume, outside = MountedVolume(stick), tmp_path / "outside"
    volume.put("night", OURS, OLD)
    (stick / "Trickbox/night/pages").rename(outside)
    (stick / "Trickbox/night/pages").symlink_to(outside)
    assert volume.put("night", OURS, NEW) == "night (2)"
    assert files_on(outside) == {"one.htm": b"old page", "gone.htm": b"old"}
