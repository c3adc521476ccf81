"""Choosing the built-in radio's firmware: the minimal one takes 19 devices, and the standard 7."""

import logging
import re
from contextlib import suppress

from appliance.club.ports.hardware import RadioKind
from appliance.device.helper.machine import Machine
from appliance.device.helper.radios import Radios

_MODELS_WITH_MINIMAL_FIRMWARE = re.compile(
    r"Pi (3 Model [AB] Plus|[45] Model B|Compute Module [45])"
)
_MODULE = "brcmfmac"
_LOAD_TIMEOUT = 10  # seconds
# The image has the minimal firmware and its regulatory file here, and Debian's in the usual place.
_IMAGE_FIRMWARE_FOLDER = "/usr/lib/trickbox/firmware"
_FIRMWARE_SEARCH_PATH = "/sys/module/firmware_class/parameters/path"
# Raspberry Pi OS has both builds, as alternatives with this name.
_ALTERNATIVE = "cyfmac43455-sdio.bin"
# This empty folder is made when the minimal firmware fails, and goes with the power.
_FAILURE_MARKER = "/run/trickbox/minimal-firmware-failed"

_log = logging.getLogger("trickbox")


class Firmware:
    """Switches the built-in radio between its minimal and standard firmware."""

    def __init__(self, machine: Machine, radios: Radios) -> None:
        self._machine, self._radios = machine, radios
        self._has_that_chip = bool(_MODELS_WITH_MINIMAL_FIRMWARE.search(machine.model()))
        self.is_minimal = False

    @property
    def fell_back(self) -> bool:
        """Whether the radio has the standard firmware, although it could take the minimal one."""
        return self._has_that_chip and not self.is_minimal

    def choose_minimal(self) -> None:
        """Loads the minimal firmware, if the radio can take it and it has not failed.

        This is called at every start, since a package update can put the standard firmware back.
        """
        if not self._has_that_chip or self._machine.path(_FAILURE_MARKER).exists():
            return
        if not self._is_minimal_selected() and self._select(minimal=True):
            self._radios.reload(_MODULE)
            if not self._radio_comes_back():
                self.fall_back()
        self.is_minimal = self._is_minimal_selected()

    def fall_back(self) -> None:
        """Loads the standard firmware until the next boot. A small Wi-Fi is better than none."""
        _log.warning("The radio does not work with the minimal firmware")
        self._machine.path(_FAILURE_MARKER).mkdir(exist_ok=True)
        self._select(minimal=False)
        self._radios.reload(_MODULE)
        self.is_minimal = False

    def _is_minimal_selected(self) -> bool:
        if self._machine.path(_IMAGE_FIRMWARE_FOLDER).is_dir():
            return self._machine.read(_FIRMWARE_SEARCH_PATH) == _IMAGE_FIRMWARE_FOLDER
        return bool(re.search(r"^Value: \S+-minimal\.bin$", self._alternatives(), re.MULTILINE))

    def _select(self, minimal: bool) -> bool:
        """Sets which firmware the driver loads next. Returns False if there is none such."""
        if self._machine.path(_IMAGE_FIRMWARE_FOLDER).is_dir():
            folder = _IMAGE_FIRMWARE_FOLDER if minimal else _FAILURE_MARKER
            with suppress(OSError):
                self._machine.path(_FIRMWARE_SEARCH_PATH).write_text(folder)
                return True
            return False
        line = rf"^Alternative: (\S+-{'minimal' if minimal else 'standard'}\.bin)$"
        file = re.search(line, self._alternatives(), re.MULTILINE)
        choose = ("update-alternatives", "--set", _ALTERNATIVE)
        return file is not None and self._machine.try_run(*choose, file[1]) is not None

    def _alternatives(self) -> str:
        return self._machine.try_run("update-alternatives", "--query", _ALTERNATIVE) or ""

    def _radio_comes_back(self) -> bool:
        for _ in range(_LOAD_TIMEOUT):
            if any(each.kind is RadioKind.BUILT_IN for each in self._radios.find()):
                return True
            self._machine.pause(1)
        return False
