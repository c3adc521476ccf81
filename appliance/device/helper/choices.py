"""The box's settings: the console's or the card's, whichever changed last."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter, ValidationError

from appliance.device.helper.card import BootPartition
from appliance.device.helper.machine import Machine
from appliance.device.helper.settings_file import SettingsFile
from appliance.errors import DeviceError, InvalidError
from appliance.messages import Message
from appliance.model.box.box_settings import Network, Wiring

_FILE = "/var/lib/trickbox-helper/choices.json"


@dataclass(frozen=True)
class HelperSettings:
    """The settings that the helper stores, and which settings files it has read."""

    network: Network = Network()
    proven: Network = Network()  # These are the last settings with which the Wi-Fi came up.
    wiring: Wiring = Wiring()
    # These are checksums. That of a whole file is here only once any PIN in it has been taken.
    files_read: tuple[str, ...] = ()
    # What a file whose PIN is only partly erased should hold, in hexadecimal, by its checksum.
    partly_erased: dict[str, str] = field(default_factory=dict)


_JSON = TypeAdapter(HelperSettings)


class HelperSettingsStore:
    """Loads, changes and saves the helper's settings. `now` holds the current ones."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._lock = threading.Lock()
        try:
            self.now = _JSON.validate_json(machine.read(_FILE))
        except ValidationError:  # A new box has no file yet.
            self.now = HelperSettings()

    def read_settings_file(self, card: BootPartition) -> list[Message]:
        """Applies the settings files on the boot partition, and returns any problems.

        A file is applied once, and again only when it has been altered.
        """
        chosen, read, problems = self.now, [], []
        for file in card.settings_files():
            try:
                if file.checksum in chosen.files_read:
                    read += [file.checksum, file.checksum_without_pin]
                    continue
                network, wiring = file.applied_to(chosen.network, chosen.wiring)
                if file.checksum_without_pin not in chosen.files_read:
                    chosen = replace(chosen, network=network, wiring=wiring)
                read.append(file.checksum_without_pin)
                if not file.club.pin:
                    read.append(file.checksum)
            except InvalidError as error:
                problems.append(error.message)
        if problems:  # Undoing the mistake must not count as an alteration.
            read += self.now.files_read
        self._save_if_possible(replace(chosen, files_read=tuple(dict.fromkeys(read))))
        return problems

    def has_taken_pin(self, file: SettingsFile) -> bool:
        return file.checksum in self.now.files_read

    def last_step_of_erasing(self, file: SettingsFile) -> SettingsFile | None:
        """Returns what remains to be written, if power was lost while erasing the PIN."""
        content = self.now.partly_erased.get(file.checksum)
        return SettingsFile(file.path, bytes.fromhex(content)) if content else None

    def begin_erasing(self, file: SettingsFile, steps: list[SettingsFile]) -> None:
        """Records that the file's PIN has been used, and that no step is an alteration."""
        with self._lock:
            read = {*self.now.files_read, *(each.checksum for each in (file, *steps))}
            partly = {each.checksum: steps[-1].content.hex() for each in steps[:-1]}
            partly |= self.now.partly_erased
            self._save_if_possible(
                replace(self.now, files_read=tuple(sorted(read)), partly_erased=partly)
            )

    def end_erasing(self, file: SettingsFile) -> None:
        """Forgets the checksums of the versions of the file that held the PIN.

        The same PIN may be written again, and a checksum would let somebody work it out.
        """
        with self._lock:
            read = set(self.now.files_read) - {file.checksum, *self.now.partly_erased}
            self._save_if_possible(
                replace(self.now, files_read=tuple(sorted(read)), partly_erased={})
            )

    def choose_network(self, network: Network) -> None:
        """Checks and saves new network settings, which `AccessPoint.poll` then applies."""
        with self._lock:
            self._save(replace(self.now, network=network.checked()))

    def record_working_network(self, tried: Network, working: Network) -> None:
        """Records that the Wi-Fi came up with `working`, when `tried` was wanted.

        A choice made since then still stands.
        """
        with self._lock:
            network = working if self.now.network == tried else self.now.network
            self._save_if_possible(replace(self.now, network=network, proven=working))

    def _save(self, chosen: HelperSettings) -> None:
        self._machine.save(_FILE, _JSON.dump_json(chosen).decode())
        self.now = chosen

    def _save_if_possible(self, chosen: HelperSettings) -> None:
        """Uses these settings, and saves them if it can.

        A full memory card must not keep the Wi-Fi from coming up.
        """
        self.now = chosen
        with suppress(DeviceError):
            self._save(chosen)
