"""The box's settings: the console's or the card's, whichever changed last."""

import threading
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from appliance.device.helper import card
from appliance.device.helper.machine import Machine
from appliance.errors import DeviceError, InvalidError
from appliance.model.box import Network, Wiring

_FILE = "/var/lib/trickbox-helper/choices.json"


@dataclass(frozen=True)
class Chosen:
    network: Network = Network()
    proven: Network = Network()  # the last with which the Wi-Fi came up
    wiring: Wiring = Wiring()
    files_read: tuple[str, ...] = ()  # checksums


_JSON = TypeAdapter(Chosen)


class Choices:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._lock = threading.Lock()
        try:
            self.now = _JSON.validate_json(machine.read(_FILE))
        except ValidationError:  # a new box
            self.now = Chosen()

    def read_card(self, boot: card.Card) -> list[str]:
        """A file is used once, and again only when it has been altered. Gives any problems."""
        chosen, read, problems = self.now, [], []
        for checksum, file in boot.settings_files().items():
            try:
                if checksum not in chosen.files_read:
                    network, wiring = card.applied(file, chosen.network, chosen.wiring)
                    chosen = replace(chosen, network=network, wiring=wiring)
                read.append(checksum)
            except InvalidError as error:
                problems.append(str(error))
        if problems:  # undoing the mistake must not count as an alteration
            read += self.now.files_read
        self._keep(replace(chosen, files_read=tuple(dict.fromkeys(read))))
        return problems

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
