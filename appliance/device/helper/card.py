"""What somebody has left on the boot partition, which any computer can open."""

import hashlib
import tomllib
from contextlib import suppress
from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path

from charset_normalizer import from_bytes
from pydantic import TypeAdapter, ValidationError

from appliance.device.helper.machine import Machine, text_of
from appliance.errors import DeviceError, InvalidError
from appliance.model.box import SET_UP_PASSWORD, Network, Wiring
from appliance.model.settings import PIN

_PROBLEMS = "trickbox-problem.txt"
_LARGEST = 65536
_NETWORK_KEYS = {
    "wifi_name": "name",
    "wifi_password": "password",
    **{same: same for same in ("country", "channel", "ethernet", "device_limit", "address")},
}
_WIRING_KEYS = {"led_pin": "led", "button_pin": "button"}
_KEYS = _NETWORK_KEYS | _WIRING_KEYS


class Card:
    def __init__(self, machine: Machine) -> None:
        firmware = machine.path("/boot/firmware")
        self._folder = firmware if firmware.is_dir() else firmware.parent

    def settings_files(self) -> dict[str, Path]:
        """By a checksum of what each says. Notepad may have added .txt to the name."""
        files = self._named("trickbox.toml", "trickbox.toml.txt")
        return {hashlib.sha256(_bytes(file)).hexdigest(): file for file in files}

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
                file.unlink()
            except OSError as error:
                raise DeviceError(f"{file.name}: {error.strerror}.") from error

    def report(self, problems: list[str], network: Network) -> None:
        """For somebody who cannot reach the console to read them there."""
        password = SET_UP_PASSWORD if network.password == SET_UP_PASSWORD else "unchanged"
        joining = f"The Wi-Fi is called {network.name}, and its password is {password}."
        note, text = self._folder / _PROBLEMS, "\n\n".join([*problems, joining])
        with suppress(OSError):
            if not problems:
                note.unlink(missing_ok=True)
            elif text_of(note) != text:
                note.write_text(text + "\n", "utf-8", newline="\r\n")

    def _pin_files(self) -> list[Path]:
        return self._named(*(f"reset-pin{end}" for end in ("", ".txt", ".txt.txt", ".rtf")))

    def _named(self, *names: str) -> list[Path]:
        files = (each for each in self._folder.glob("*") if each.name.lower() in names)
        return sorted(each for each in files if each.is_file())


def applied(file: Path, network: Network, wiring: Wiring) -> tuple[Network, Wiring]:
    """Those settings, with whatever the file says in their place."""
    try:
        given = _values(_text(file))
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


def _over(old: Network | Wiring, given: dict[str, str], keys: dict[str, str]) -> dict[str, object]:
    return asdict(old) | {name: given[key] for key, name in keys.items() if key in given}


def _bytes(file: Path) -> bytes:
    with suppress(OSError), file.open("rb") as opened:
        return opened.read(_LARGEST)
    return b""


def _text(file: Path) -> str:
    decoded = from_bytes(_bytes(file), threshold=10, cp_isolation=["utf_8", "utf_16", "cp1252"])
    return str(decoded.best())
