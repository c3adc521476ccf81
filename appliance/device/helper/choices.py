"""The box's settings: the console's or the card's, whichever changed last."""

import threading
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from appliance.device.helper.card import Card
from appliance.device.helper.machine import Machine
from appliance.device.helper.settings_file import SettingsFile
from appliance.errors import DeviceError, InvalidError
from appliance.model.box import Network, Wiring

_FILE = "/var/lib/trickbox-helper/choices.json"


@dataclass(frozen=True)
class Chosen:
    network: Network = Network()
    proven: Network = Network()  # the last with which the Wi-Fi came up
    wiring: Wiring = Wiring()
    # These are checksums. That of a whole file is here only once any PIN in it has been taken.
    files_read: tuple[str, ...] = ()


_JSON = TypeAdapter(Chosen)


class Choices:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._lock = threading.Lock()
        try:
            self.now = _JSON.validate_json(machine.read(_FILE))
        except ValidationError:  # a new box
            self.now = Chosen()

    def read_card(self, card: Card) -> list[str]:
        """A file is used once, and again only when it has been altered. Gives any problems."""
        chosen, read, problems = self.now, [], []
        for file in card.settings_files():
            try:
                if file.checksum in chosen.files_read:
                    read += [file.checksum, file.checksum_without_pin]
                    continue
                network, wiring = file.applied(chosen.network, chosen.wiring)
                if file.checksum_without_pin not in chosen.files_read:
                    chosen = replace(chosen, network=network, wiring=wiring)
                read.append(file.checksum_without_pin)
                if not file.club.pin:
                    read.append(file.checksum)
            except InvalidError as error:
                problems.append(str(error))
        if problems:  # undoing the mistake must not count as an alteration
            read += self.now.files_read
        self._keep(replace(chosen, files_read=tuple(dict.fromkeys(read))))
        return problems

    def has_taken_pin(self, file: SettingsFile) -> bool:
        return file.checksum in self.now.files_read

    def note_read(self, files: list[SettingsFile], forget: list[SettingsFile]) -> None:
        """Count `files` as read, with their PINs, and no longer count those in `forget`."""
        with self._lock:
            read = {*self.now.files_read, *(each.checksum for each in files)}
            read -= {each.checksum for each in forget}
            self._keep(replace(self.now, files_read=tuple(sorted(read))))

    def choose(self, network: Network) -> None:
        with self._lock:
            self._save(replace(self.now, network=network.checked()))

    def settle(self, tried: Network, working: Network) -> None:
        """`working` came up, when `tried` was wanted. A choice made since then still stands."""
        with self._lock:
            network = working if self.now.network == tried else self.now.network
            self._keep(replace(self.now, network=network, proven=working))

    def _save(self, chosen: Chosen) -> None:
        self._machine.save(_FILE, _JSON.dump_json(chosen).decode())
        self.now = chosen

    def _keep(self, chosen: Chosen) -> None:
        """A full card must not keep the Wi-Fi from coming up."""
        self.now = chosen
        with suppress(DeviceError):
            self._save(chosen)
