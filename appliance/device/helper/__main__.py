"""The root helper's entry point, which trickbox-helper.service runs."""

import logging
import pwd

from appliance.club.core.background import run_logging_errors
from appliance.device import usb
from appliance.device.helper.machine import Machine
from appliance.device.helper.mounts import Mounts
from appliance.device.helper.server import serving
from appliance.device.helper.verbs import RootHelper
from appliance.device.notify import notify
from appliance.device.system import SOCKET

_POLL_INTERVAL = 5  # seconds


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    service, machine = pwd.getpwnam("trickbox"), Machine()
    helper = RootHelper(machine, Mounts(machine, usb.disks, service.pw_uid, service.pw_gid))
    with serving(helper.verbs, SOCKET, service.pw_gid):
        notify("READY=1")
        while True:
            run_logging_errors(helper.access_point.poll)
            notify("WATCHDOG=1")
            machine.pause(_POLL_INTERVAL)


if __name__ == "__main__":
    main()
