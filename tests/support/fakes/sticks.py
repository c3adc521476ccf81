"""Looking at a stick's files, and making it misbehave."""

import os
from pathlib import Path

from appliance.club.ports.hardware import Light
from appliance.device import stick_backup, stick_files, stick_folders, volume
from tests.support.drivers.room import three_tables

STICK_CODE = (volume, stick_backup, stick_files, stick_folders)
_WRITES = ("write", "mkdir", "replace", "unlink", "rmdir", "fsync", "open")


def files_on(stick):
    """Returns each visible file's content, by path. The box must have finished writing."""
    files = (each for each in stick.rglob("*") if each.is_file() and not each.is_symlink())
    return {str(f.relative_to(stick)): f.read_bytes() for f in files if f.name[0] != "."}


def paths_on(stick):
    """Returns the visible files' paths. This is safe while the box is replacing files."""
    return {
        str(Path(folder, name).relative_to(stick))
        for folder, _, names in os.walk(stick)
        for name in names
        if name[0] != "."
    }


def folders_on(stick):
    return sorted(each.name for each in (stick / "Trickbox").glob("[!.]*"))


def days_on(stick):
    """Returns the day of the month of each session's folder."""
    return [int(each[8:10]) for each in folders_on(stick) if each[0].isdigit()]


def hardware(console):
    return console.get("/console/box")["hardware"]


def collect(on, stick, **options):
    """Plugs a stick in, lets the box write to it, pulls it out, and returns its folders."""
    on.pi.insert(stick, **options)
    on.tick()
    assert on.box.light in (Light.SAFE, Light.SAFE_IN_PLAY)
    assert on.pi.mounted is None
    on.pi.pull_out()
    on.tick()
    return folders_on(stick)


def short_night(address, console, day, player=None, **details):
    """Makes a finished session in March 2026, with one result, and returns its `Room`."""
    room = three_tables(address, console, date=f"2026-03-{day:02}", title="Pairs", **details)
    if player:
        room.name(1, "NS", 0, person=player).raise_for_status()
    room.enter(1, 1, 1).raise_for_status()
    room.finish()
    return room


def leftovers(stick):
    return list(stick.rglob("*.part"))


class Faulty:
    """Stands in for `os` in the stick code, to inject faults.

    `fault(call, arguments)` is called before each call that writes. It may raise an error, or
    return other arguments.
    """

    def __init__(self, monkeypatch, fault):
        self._fault = fault
        for module in STICK_CODE:
            monkeypatch.setattr(module, "os", self)

    def __getattr__(self, name):
        real = getattr(os, name)
        if name not in _WRITES:
            return real

        def call(*arguments, **options):
            if name != "open" or arguments[1] & os.O_CREAT:
                arguments = self._fault(name, arguments) or arguments
            return real(*arguments, **options)

        return call


def failure(code):
    return OSError(code, os.strerror(code))
