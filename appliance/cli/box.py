"""The entry point of the service on a box. It is run by trickbox.service, not by people."""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from appliance.club.ports.hardware import Light
from appliance.device import usb
from appliance.device.helper.machine import Machine
from appliance.device.notify import heartbeat_seconds, notify
from appliance.device.panel import GpioPanel
from appliance.device.sticks import UsbSticks
from appliance.device.system import HelperClient
from appliance.device.update.client import ImageUpdates
from appliance.errors import DeviceError, TrickboxError
from appliance.model.box.box_settings import Wiring

_DATA = Path("/var/lib/trickbox")
_SHOW_FAULT_FOR = 30  # seconds, before systemd starts it again


def main(data: Path = _DATA, helper: HelperClient | None = None) -> None:
    """Runs the service. If that fails, shows the fault light for a while and then exits."""
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    logging.getLogger("trickbox").setLevel(logging.INFO)
    helper, wiring = helper or HelperClient(), Wiring()
    with suppress(DeviceError):
        wiring = helper.condition().wiring
    with closing(GpioPanel(wiring)) as panel:
        try:
            _serve(data, helper, panel)
        except TrickboxError as error:
            logging.getLogger("trickbox").error("%s", error)
            panel.show(Light.FAULT)
            time.sleep(_SHOW_FAULT_FOR)
            sys.exit(1)


def _serve(data: Path, helper: HelperClient, panel: GpioPanel) -> None:
    # These take a Pi many seconds to import, so that waits until the light is blinking.
    from appliance.cli.runtime import server
    from appliance.club.app import data_folder
    from appliance.club.app.services import Services
    from appliance.club.backups.backup_scheduler import BackupScheduler
    from appliance.club.box.controller import Box
    from appliance.uplink.bridgewebs import Bridgewebs

    with data_folder.open_for_writing(data) as club, server.listen("0.0.0.0", 80) as listener:
        backups = BackupScheduler(club)
        updates = ImageUpdates.if_supported(Machine(), helper)
        box = Box(club, backups, helper, UsbSticks(helper, usb.disks), panel, updates)
        with usb.watching(box.sticks_changed.set):
            server.run(
                Services(club, backups, box, website=Bridgewebs.configured()),
                listener,
                captive=True,
                alongside=lambda: _send_watchdog_heartbeats(club.database.wait_until_free),
            )


async def _send_watchdog_heartbeats(check: Callable[[], None]) -> None:
    """Sends systemd's watchdog its heartbeat for as long as `check` returns.

    The heartbeat stops if the event loop, or whoever holds the database, is stuck.
    """
    notify("READY=1")
    while True:
        await asyncio.to_thread(check)
        notify("WATCHDOG=1")
        await asyncio.sleep(heartbeat_seconds())


if __name__ == "__main__":
    main()
