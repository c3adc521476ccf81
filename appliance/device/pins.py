"""gpiozero's pins, through libgpiod. Its own pin libraries are for Raspberry Pi OS, not Debian."""

import threading
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

# These are the GPIO chips of a Pi 3, 4 and 5.
_HEADERS = ("pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1")
# Debian's kernel may not say which Pi this is, and their pins are all numbered alike.
_ANY_40_PIN_PI = 0xC03111
_PULLS = {"floating": Bias.AS_IS, "up": Bias.PULL_UP, "down": Bias.PULL_DOWN}
# The watcher checks whether the pin has been closed after this many seconds.
_CLOSE_CHECK_INTERVAL = 0.5


class GpiodPinFactory(LocalPiFactory):  # type: ignore[misc]
    """A gpiozero pin factory that uses libgpiod."""

    def __init__(self) -> None:
        super().__init__()
        self.pin_class = _Pin
        chips = sorted(map(str, Path("/dev").glob("gpiochip*")))
        if not chips:
            raise FileNotFoundError("/dev/gpiochip*")
        self.chip = next(filter(_is_header, chips), chips[0])

    def _get_revision(self) -> int:
        return _ANY_40_PIN_PI


def _is_header(path: str) -> bool:
    with gpiod.Chip(path) as chip:
        return chip.get_info().label in _HEADERS


class _Pin(LocalPiPin):  # type: ignore[misc]
    """A GPIO pin, with only the features that a light and a button need."""

    def __init__(self, factory: GpiodPinFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._settings = gpiod.LineSettings(direction=Direction.INPUT)
        self._line = gpiod.request_lines(factory.chip, {self._number: self._settings}, "trickbox")
        self._closed = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            if self._watcher.is_alive():
                self._watcher.join()
            self._line.release()

    def _change(self, **changes: Any) -> None:
        self._settings = replace(self._settings, **changes)
        self._line.reconfigure_lines({self._number: self._settings})

    def _get_function(self) -> str:
        return self._settings.direction.name.lower()

    def _set_function(self, value: str) -> None:
        self._change(direction=Direction[value.upper()])

    def _get_state(self) -> bool:
        return self._line.get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: bool) -> None:
        self._line.set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_pull(self) -> str:
        return next(name for name, bias in _PULLS.items() if bias is self._settings.bias)

    def _set_pull(self, value: str) -> None:
        self._change(bias=_PULLS[value])

    def _set_bounce(self, value: float | None) -> None:
        self._change(debounce_period=timedelta(seconds=value or 0))

    def _set_edges(self, value: str) -> None:
        self._change(edge_detection=Edge[value.upper()])

    def _enable_event_detect(self) -> None:
        self._watcher.start()

    def _disable_event_detect(self) -> None:
        self._change(edge_detection=Edge.NONE)

    def _watch(self) -> None:
        while not self._closed.is_set():
            if self._line.wait_edge_events(_CLOSE_CHECK_INTERVAL):
                for event in self._line.read_edge_events():
                    if self.when_changed:
                        self._call_when_changed(state=event.event_type is event.Type.RISING_EDGE)
