"""What somebody has left on the boot partition, which any computer can open."""

import hashlib
import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path

from charset_normalizer import from_bytes
from pydantic import TypeAdapter, ValidationError

from appliance.device.helper.machine import Machine, text_of
from appliance.errors import DeviceError, InvalidError
from appliance.model.box import SET_UP_PASSWORD, Network, NewClub, Wiring
from appliance.model.settings import PIN

_PROBLEMS = "trickbox-problem.txt"
_LARGEST = 65536
_NETWORK_KEYS = {
    "wifi_name": "name",
    "wifi_password": "password",
    **{same: same for same in ("country", "channel", "ethernet", "device_limit", "address")},
}
_WIRING_KEYS = {"led_pin": "led", "button_pin": "button"}
_CLUB_KEYS = {"club_name": "name", "pin": "pin"}
_KEYS = _NETWORK_KEYS | _WIRING_KEYS | _CLUB_KEYS


class Card:
    def __init__(self, machine: Machine) -> None:
        firmware = machine.path("/boot/firmware")
        self._machine = machine
        self._folder = firmware if firmware.is_dir() else firmware.parent

    def settings_files(self) -> dict[str, Path]:
        """By a checksum of what each says. Notepad may have added .txt to the name."""
        files = self._named("trickbox.toml", "trickbox.toml.txt")
        return {hashlib.sha256(_bytes(file)).hexdigest(): file for file in files}

    def club(self) -> NewClub:
        """From a file that has nothing wrong with it."""
        for file in self.settings_files().values():
            with suppress(InvalidError):
                applied(file, Network(), Wiring())
                if (club := _club(_values(_text(file)))) != NewClub():
                    return club
        return NewClub()

    def pin(self) -> str | None:
        for file in self._pin_files():
            if not PIN.fullmatch(pin := _text(file).strip()):
                raise InvalidError(
                    f"{file.name} must be plain text that holds only the new PIN: 4 to 12 digits. "
                    "The PIN has not been changed."
                )
            return pin
        return None

    def erase_pin(self) -> None:
        for file in self._pin_files():
            try:
                with self._writable():
                    file.unlink()
            except OSError as error:
                raise DeviceError(f"{file.name}: {error.strerror}.") from error

    def report(self, problems: list[str], network: Network) -> None:
        """For somebody who cannot reach the console to read them there."""
        password = SET_UP_PASSWORD if network.is_for_setting_up else "unchanged"
        joining = f"The Wi-Fi is called {network.name}, and its password is {password}."
        note, text = self._folder / _PROBLEMS, "\n\n".join([*problems, joining])
        if text_of(note) == (text if problems else ""):
            return
        with suppress(OSError), self._writable():
            if problems:
                note.write_text(text + "\n", "utf-8", newline="\r\n")
            else:
                note.unlink()

    @contextmanager
    def _writable(self) -> Iterator[None]:
        """The image keeps the partition read-only, so that a power cut cannot harm it."""
        locked = os.statvfs(self._folder).f_flag & os.ST_RDONLY
        if locked:
            self._machine.attempt("mount", "-o", "remount,rw", str(self._folder))
        try:
            yield
        finally:
            if locked:
                self._machine.attempt("mount", "-o", "remount,ro", str(self._folder))
            # Only this flushes the card itself. A PIN that came back would undo a later change.
            self._machine.attempt("sync", str(self._folder))

    def _pin_files(self) -> list[Path]:
        return self._named(*(f"reset-pin{end}" for end in ("", ".txt", ".txt.txt", ".rtf")))

    def _named(self, *names: str) -> list[Path]:
        files = (each for each in self._folder.glob("*") if each.name.lower() in names)
        return sorted(each for each in files if each.is_file())


def applied(file: Path, network: Network, wiring: Wiring) -> tuple[Network, Wiring]:
    """Those settings, with whatever the file says in their place."""
    try:
        given = _values(_text(file))
        _club(given)
        return (
            TypeAdapter(Network).validate_python(_over(network, given, _NETWORK_KEYS)).checked(),
            TypeAdapter(Wiring).validate_python(_over(wiring, given, _WIRING_KEYS)).checked(),
        )
    except tomllib.TOMLDecodeError as error:
        fault = f'{error}. A line should look like wifi_name = "Our club", with straight quotes.'
    except ValidationError as error:
        first = error.errors()[0]
        key = next(key for key, name in _KEYS.items() if name == first["loc"][0])
        fault = f"{key}: {first['msg']}."
    except InvalidError as error:
        fault = str(error)
    except (ValueError, RecursionError):
        fault = "A value is far too long."
    raise InvalidError(f"{file.name}: {fault} None of the file was used.")


def _values(text: str) -> dict[str, str]:
    """All as text, so that it does not matter whether a number was put in quotes."""
    given = {}
    for key, value in tomllib.loads(text).items():
        if key not in _KEYS:
            like = "".join(f" Is it {each}?" for each in get_close_matches(key.lower(), _KEYS, 1))
            raise InvalidError(f"There is no setting called {key}.{like}")
        if type(value) not in (str, int):
            raise InvalidError(f"Put the value of {key} in double quotes.")
        given[key] = str(value)
    return given


def _club(given: dict[str, str]) -> NewClub:
    return NewClub(**{name: given.get(key, "") for key, name in _CLUB_KEYS.items()}).checked()


def _over(old: Network | Wiring, given: dict[str, str], keys: dict[str, str]) -> dict[str, object]:
    return asdict(old) | {name: given[key] for key, name in keys.items() if key in given}


def _bytes(file: Path) -> bytes:
    with suppress(OSError), file.open("rb") as opened:
        return opened.read(_LARGEST)
    return b""


def _text(file: Path) -> str:
    decoded = from_bytes(_bytes(file), threshold=10, cp_isolation=["utf_8", "utf_16", "cp1252"])
    return str(decoded.best())
