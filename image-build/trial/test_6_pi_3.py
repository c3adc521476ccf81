"""QEMU's model of a Pi 3's chip: the boot partition's own device tree, and the card's real slot.

It has no firmware, radio or working watchdog, so the rest of the trial uses another board.
"""

from trial.guest import QUICKER, limited
from trial.steps import until

_ON_THIS_MODEL = (
    "console=ttyAMA0 loglevel=6 systemd.journald.forward_to_console=1 "
    "initcall_blacklist=bcm2835_pm_driver_init"  # power management and the watchdog
)


def test_the_service_starts_from_the_cards_slot(card, folder):
    kernel, initrd, words = card.as_the_firmware_would(folder / "boot", "pi3")
    log = folder / "console.log"
    log.touch()
    emulator = limited(
        *("qemu-system-aarch64", "-machine", "raspi3b", "-display", "none", "-no-reboot"),
        *("-kernel", kernel, "-initrd", initrd, "-dtb", folder / "boot/bcm2837-rpi-3-b-plus.dtb"),
        *("-append", f"{words} {QUICKER} {_ON_THIS_MODEL}"),
        *("-drive", f"if=sd,format=raw,file={card.file}", "-serial", f"file:{log}"),
    )
    try:
        until(lambda: "Started trickbox.service" in log.read_text(errors="replace"), minutes=15)
    finally:
        emulator.kill()
        emulator.wait()
    assert "The GPIO pins could not be opened" not in log.read_text(errors="replace")
