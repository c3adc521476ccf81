"""Looking at a stick's files, and making it misbehave."""

import os

from appliance.device import volume, volume_backup

_WRITES = ("write", "mkdir", "replace", "unlink", "rmdir", "fsync", "open")


def files_on(stick):
    """Everything that a person would see, by path."""
    files = (each for each in stick.rglob("*") if each.is_file() and not each.is_symlink())
    return {str(f.relative_to(stick)): f.read_bytes() for f in files if f.name[0] != "."}


def folders_on(stick):
    return sorted(each.name for each in (stick / "Trickbox").glob("[!.]*"))


def leftovers(stick):
    return list(stick.rglob("*.part"))


class Faulty:
    """Stands in for `os` in the stick code. `fault(call, arguments)` sees each that writes."""

    def __init__(self, monkeypatch, fault):
        self._fault = fault
        for module in (volume, volume_backup):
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
