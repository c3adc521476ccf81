"""A PIN in trickbox.toml is taken, and then erased."""

import errno
import hashlib
import json
import os
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

import pytest

from appliance.cli.runtime.server import in_background
from appliance.cli.simulation.http_clients import Browser
from appliance.club.access import director_pin
from appliance.club.ports.hardware import Light
from appliance.device.helper import card
from appliance.errors import SignInError, StorageError
from appliance.messages import Message
from tests.support.drivers.room import refusal
from tests.support.fakes.pi import CARD, switched_on

TOML, CHOICES = "/boot/firmware/trickbox.toml", "/var/lib/trickbox-helper/choices.json"
PROBLEM = "/boot/firmware/trickbox-problem.txt"
PIN = "80246135"
NAME, PIN_LINE, ERASED = 'club_name = "Clwb Môn"\n', f'pin = "{PIN}"\n', '# pin = ""      \n'
WHOLE = CARD + NAME + PIN_LINE


class PowerCut(BaseException):
    pass


@contextmanager
def started(pi, club):
    pi.reboot()
    with switched_on(pi, club) as on:
        on.box.read_settings_file()
        on.box.refresh_condition()
        yield on


def start(pi, club):
    with started(pi, club) as on:
        return on.box


def is_the_pin(club, pin):
    with suppress(SignInError):
        return bool(director_pin.PinThrottle(club).sign_in(pin))
    return False


def change_things_on_the_console(pi, club):
    director_pin.change_pin(club, director_pin.new_token(), "5555")
    helper = pi.helper()
    helper.configure(replace(helper.condition().network, password="from the console"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    ("line", "erased"),
    [
        (f'pin = "{PIN}"', '# pin = ""      '),
        (f"pin = {PIN}  # Siân knows it", '# pin = ""      # Siân knows it'),
        (f"\t'pin'='{PIN}' ", '\t# pin = ""       '),
    ],
)
def test_only_the_pin_is_erased_and_in_place(pi, club, encoding, line, erased):
    def saved(pin_line):
        text = f'{pin_line}\n# pin = "an example"\n{CARD}{NAME}led_pin = 22'
        mark = "\ufeff" * (encoding == "utf-16-be")
        return (mark + text.replace("\n", "\r\n")).encode(encoding)

    pi.write(TOML, saved(line))
    with pi.path(TOML).open("rb") as same_blocks:
        box = start(pi, club)
        assert same_blocks.read() == pi.path(TOML).read_bytes() == saved(erased)
    assert (is_the_pin(club, PIN), box.condition.boot_problems) == (True, ())
    assert hashlib.sha256(saved(line)).hexdigest() not in pi.read(CHOICES)


def test_erasing_it_is_not_an_alteration(pi, club):
    pi.write(TOML, WHOLE)
    start(pi, club)
    change_things_on_the_console(pi, club)
    assert start(pi, club).network.password == "from the console"
    assert is_the_pin(club, "5555")


@pytest.mark.parametrize("again", [WHOLE, CARD + NAME + ERASED + f"pin={PIN}"])
def test_the_same_pin_written_again_is_taken_again_and_changes_nothing_else(pi, club, again):
    pi.write(TOML, WHOLE)
    start(pi, club)
    change_things_on_the_console(pi, club)
    token = director_pin.PinThrottle(club).sign_in("5555")
    pi.write(TOML, again)
    assert start(pi, club).network.password == "from the console"
    assert (is_the_pin(club, PIN), director_pin.is_signed_in(club, token)) == (True, False)
    assert PIN not in pi.read(TOML)


def test_it_stays_until_the_set_up_page_has_been_filled_in(pi, club):
    pi.write(TOML, CARD + PIN_LINE)
    start(pi, club)
    with (
        started(pi, club) as on,
        in_background(on.services) as address,
        closing(Browser(address)) as browser,
    ):
        refusal(browser.send("/set-up", {"club_name": " ", "pin": ""}), 422)
        assert PIN in pi.read(TOML)
        for _retry in range(2):
            sent, key = {"club_name": "Clwb Môn", "pin": ""}, {"Idempotency-Key": "once"}
            browser.http.post("/set-up", json=sent, headers=key).raise_for_status()
        assert pi.path(TOML).read_text() == CARD + ERASED
        browser.post("/sign-in", {"pin": PIN})


def test_it_stays_if_it_could_not_be_stored(pi, club, monkeypatch):
    def full(*_):
        raise StorageError(Message("The disk is full."))

    pi.write(TOML, WHOLE)
    with monkeypatch.context() as patch:
        patch.setattr("appliance.store.club.stored_secrets.save", full)
        start(pi, club)
    assert pi.path(TOML).read_text() == WHOLE
    start(pi, club)
    assert is_the_pin(club, PIN)


@pytest.mark.parametrize("cut_after", range(3))
@pytest.mark.parametrize("in_first_sector", [1, 9, 12])
def test_a_power_cut_while_it_is_erased_harms_nothing(
    pi, club, monkeypatch, in_first_sector, cut_after
):
    before = (CARD + NAME + "#").encode().ljust(511 - in_first_sector) + b"\n"
    pi.write(TOML, before + PIN_LINE.encode() + b"channel = 11\n")
    helper, overwrite, written = pi.helper(), card._overwrite, []
    director_pin.set_up(club, "key", "Clwb Môn", helper.club_on_card().pin)
    helper.configure(replace(helper.condition().network, password="from the console"))

    def until_the_cut(file, content):
        if len(written) < cut_after:
            old = file.read_bytes()
            assert old[:512] == content[:512] or old[512:] == content[512:]
            written.append(overwrite(file, content))
        if len(written) == cut_after:
            raise PowerCut

    with monkeypatch.context() as patch:
        patch.setattr(card, "_overwrite", until_the_cut)
        with pytest.raises(PowerCut):
            helper.erase_pin_in_settings()
    box = start(pi, club)
    assert (box.network.password, box.network.channel) == ("from the console", 11)
    assert (is_the_pin(club, PIN), box.condition.boot_problems) == (True, ())
    assert pi.path(TOML).read_bytes() == before + ERASED.encode() + b"channel = 11\n"


def test_a_pin_that_cannot_be_erased_is_reported_and_taken_only_once(pi, club, monkeypatch):
    def locked(*_):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(card, "_overwrite", locked)
    pi.write(TOML, WHOLE)
    start(pi, club)
    assert is_the_pin(club, PIN)
    change_things_on_the_console(pi, club)
    box = start(pi, club)
    assert (is_the_pin(club, "5555"), box.light) == (True, Light.FAULT)
    assert "could not be erased. Read-only file system." in box.condition.boot_problems[0]


def test_so_is_one_that_runs_over_two_lines(pi, club):
    text = CARD + NAME + f'pin = """\n{PIN}"""\n'
    pi.write(TOML, text)
    assert "not all on one line" in start(pi, club).condition.boot_problems[0]
    assert (is_the_pin(club, PIN), pi.path(TOML).read_text()) == (True, text)


def test_a_pin_left_by_the_first_release_is_erased_without_undoing_a_change(pi, club):
    pi.write(TOML, WHOLE)
    director_pin.set_up(club, "key", "Clwb Môn", "5555")
    read = [hashlib.sha256(WHOLE.encode()).hexdigest()]
    pi.write(CHOICES, json.dumps({"network": {"password": "from the console"}, "files_read": read}))
    for _ in range(2):
        assert start(pi, club).network.password == "from the console"
    assert (is_the_pin(club, "5555"), pi.path(TOML).read_text()) == (True, CARD + NAME + ERASED)


def test_a_refused_pin_is_explained_and_left_to_be_corrected(pi, club):
    director_pin.set_up(club, "key", "Clwb Môn", "5555")
    pi.write(TOML, CARD + 'pin = "12a4"\n')
    start(pi, club)
    assert "trickbox.toml: The PIN must be 4 to 12 digits." in pi.read(PROBLEM)
    assert (is_the_pin(club, "5555"), "12a4" in pi.read(TOML)) == (True, True)


def test_a_reset_file_is_overwritten_before_it_is_deleted(pi, club):
    director_pin.set_up(club, "key", "Clwb Môn", "5555")
    pi.write("/boot/firmware/reset-pin.txt", PIN)
    with pi.path("/boot/firmware/reset-pin.txt").open("rb") as same_blocks:
        start(pi, club)
        left = same_blocks.read()
    assert left == bytes(len(PIN))
    pi.write("/boot/firmware/reset-pin.txt", left)  # as after a power cut between the two
    assert (start(pi, club).condition.boot_problems, is_the_pin(club, PIN)) == ((), True)
    assert not pi.path("/boot/firmware/reset-pin.txt").exists()
