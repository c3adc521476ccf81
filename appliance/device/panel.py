"""The box's light and button, on its GPIO pins."""

import itertools
import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import gpiozero

from appliance.club.ports.hardware import Light
from appliance.messages import Message
from appliance.model.box.box_settings import Wiring

# Each pattern is seconds lit, then seconds dark, and so on. docs/box.md describes each in words.
PATTERNS: dict[Light, Sequence[float]] = {
    Light.STARTING: (1, 1),
    Light.READY: (0.2, 2.8),
    Light.IN_PLAY: (0.2, 0.3, 0.2, 2.3),
    Light.WRITING: (0.1, 0.1),
    Light.SAFE: (60,),
    Light.SAFE_IN_PLAY: (2.3, 0.2, 0.3, 0.2),
    Light.SAFE_UNWRITTEN: (2.3, 0.2, 0.3, 0.2, 0.3, 0.2, 0.3, 0.2),
    Light.FAULT: (0.7, 0.3, 0.7, 0.3, 0.7, 2.3),
}
LONG_PRESS = 3  # seconds
_ACTIVITY_LEDS = ("ACT", "led0")


def _pins() -> object:
    # This is imported late, because its library is only for Linux.
    from appliance.device.pins import GpiodPinFactory

    return GpiodPinFactory()


class GpioPanel:
    """Blinks the light in a thread of its own, and listens to the button.

    Nothing can tell whether an LED is wired, so the Pi's own LED always shows the same pattern.
    """

    def __init__(
        self, wiring: Wiring, leds: Path = Path("/sys/class/leds"), time_scale: float = 1
    ) -> None:
        self.problem: Message | None = None
        self._own_leds = [
            path for n in _ACTIVITY_LEDS if (path := leds / n / "brightness").exists()
        ]
        self._time_scale = time_scale
        self._led = self._button = None
        self._held = False
        try:
            gpiozero.Device.pin_factory = gpiozero.Device.pin_factory or _pins()
            self._led = gpiozero.LED(wiring.led)
            self._button = gpiozero.Button(
                wiring.button, bounce_time=0.05 * time_scale, hold_time=LONG_PRESS * time_scale
            )
        except Exception:  # Each pin library has errors of its own, and scoring must go on.
            logging.getLogger("trickbox").exception("The GPIO pins could not be opened")
            self.problem = Message("The pins for a wired light and button could not be opened.")
        self._light: Light | None = Light.STARTING
        self._changed = threading.Event()
        self._blinker = threading.Thread(target=self._blink, daemon=True)
        self._blinker.start()

    def show(self, light: Light) -> None:
        self._light = light
        self._changed.set()

    def listen(self, short_press: Callable[[], None], long_press: Callable[[], None]) -> None:
        def held() -> None:
            self._held = True
            long_press()

        def released() -> None:
            was_held, self._held = self._held, False
            if not was_held:
                short_press()

        if self._button:
            self._button.when_held, self._button.when_released = held, released

    def close(self) -> None:
        self._light = None
        self._changed.set()
        self._blinker.join()
        for device in filter(None, (self._led, self._button)):
            device.close()

    def _blink(self) -> None:
        while light := self._light:
            for step, seconds in itertools.cycle(enumerate(PATTERNS[light])):
                self._set(lit=step % 2 == 0)
                if self._changed.wait(seconds * self._time_scale):
                    self._changed.clear()
                    break
        self._set(lit=False)

    def _set(self, lit: bool) -> None:
        if self._led:
            self._led.value = lit
        for brightness in self._own_leds:
            with suppress(OSError):
                # Writing 0 also stops the kernel from flashing it for memory card activity.
                brightness.write_text("1" if lit else "0")
