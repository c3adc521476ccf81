"""The settings and PIN files on the boot partition, which any computer can open."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.device.helper.machine import Machine, text_of
from appliance.device.helper.settings_file import SettingsFile
from appliance.errors import DeviceError, InvalidError
from appliance.formats.text import decode
from appliance.messages import Message
from appliance.model.box.box_settings import SET_UP_PASSWORD, Network, NewClub
from appliance.model.settings.settings import PIN

_PROBLEMS = "trickbox-problem.txt"
_MAX_FILE_BYTES = 65536


class BootPartition:
    """The memory card's boot partition."""

    def __init__(self, machine: Machine) -> None:
        firmware = machine.path("/boot/firmware")
        self._machine = machine
        self._folder = firmware if firmware.is_dir() else firmware.parent

    def settings_files(self) -> list[SettingsFile]:
        """Returns each trickbox.toml, including one to whose name Notepad has added .txt."""
        files = self._named("trickbox.toml", "trickbox.toml.txt")
        return [SettingsFile(file, _bytes(file)) for file in files]

    def club(self) -> NewClub:
        """Returns the club's name and PIN, from the settings files that have no errors."""
        given = [file.club for file in self.settings_files()]
        return NewClub(
            name=next((each.name for each in given if each.name), ""),
            pin=next((each.pin for each in given if each.pin), ""),
        )

    def pin(self) -> str | None:
        """Returns the new PIN in a reset-pin file, or None if there is no such file."""
        for file in self._pin_files():
            content = _bytes(file)
            if content and not any(content):  # The power went while it was being erased.
                with suppress(DeviceError):
                    self._erase(file)
            elif PIN.fullmatch(pin := decode(content).strip()):
                return pin
            else:
                raise InvalidError(
                    Message(
                        "{name} must be plain text that holds only the new PIN: 4 to 12 digits. "
                        "The PIN has not been changed.",
                        name=file.name,
                    )
                )
        return None

    def erase_pin(self) -> None:
        for file in self._pin_files():
            self._erase(file)

    def overwrite(self, steps: list[SettingsFile]) -> None:
        """Writes each version of a settings file over it in place, in turn."""
        with self._writable():
            for step in steps:
                _overwrite(step.path, step.content)

    def write_problem_file(self, problems: list[Message], network: Network) -> None:
        """Writes the problems to trickbox-problem.txt, or deletes it if there are none.

        The file is for somebody who cannot reach the console to read them there.
        """
        if network.is_for_setting_up:
            joining = Message(
                "The Wi-Fi is called {name}, and its password is {password}.",
                name=network.name,
                password=SET_UP_PASSWORD,
            )
        else:
            joining = Message(
                "The Wi-Fi is called {name}, and its password is unchanged.", name=network.name
            )
        note, text = self._folder / _PROBLEMS, str(Message.joined([*problems, joining], "\n\n"))
        if text_of(note) == (text if problems else ""):
            return
        with suppress(OSError), self._writable():
            if problems:
                note.write_text(text + "\n", "utf-8", newline="\r\n")
            else:
                note.unlink()

    @contextmanager
    def _writable(self) -> Iterator[None]:
        """Makes the partition writable for the duration of the block.

        The image keeps it read-only, so that a power cut cannot harm it.
        """
        locked = os.statvfs(self._folder).f_flag & os.ST_RDONLY
        if locked:
            self._machine.try_run("mount", "-o", "remount,rw", str(self._folder))
        try:
            yield
        finally:
            if locked:
                self._machine.try_run("mount", "-o", "remount,ro", str(self._folder))
            # Only this flushes the card itself. A PIN that came back would undo a later change.
            self._machine.try_run("sync", str(self._folder))

    def _erase(self, file: Path) -> None:
        try:
            with self._writable():
                _overwrite(file, bytes(len(_bytes(file))))
                file.unlink()
        except OSError as error:
            raise DeviceError(
                Message("{file}: {cause}.", file=file.name, cause=error.strerror)
            ) from error

    def _pin_files(self) -> list[Path]:
        return self._named(*(f"reset-pin{end}" for end in ("", ".txt", ".txt.txt", ".rtf")))

    def _named(self, *names: str) -> list[Path]:
        files = (each for each in self._folder.glob("*") if each.name.lower() in names)
        return sorted(each for each in files if each.is_file())


def _bytes(file: Path) -> bytes:
    with suppress(OSError), file.open("rb") as opened:
        return opened.read(_MAX_FILE_BYTES)
    return b""


def _overwrite(file: Path, content: bytes) -> None:
    """Writes in place. Replacing or deleting a file on FAT leaves its old bytes on the card."""
    with file.open("r+b") as opened:
        opened.write(content)
        opened.flush()
        os.fsync(opened.fileno())
