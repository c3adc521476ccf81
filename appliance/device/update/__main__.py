"""The updater's entry point, run as root by trickbox-update and trickbox-update-recovery."""

import sys

from appliance.device.helper.machine import Machine
from appliance.device.system import HelperClient
from appliance.device.update.health_check import SystemdUnits
from appliance.device.update.installing import Installer


def main(verb: str) -> None:
    machine = Machine()
    installer = Installer(machine, SystemdUnits(machine, HelperClient()))
    {"install": installer.install, "recover": installer.recover}[verb]()


if __name__ == "__main__":
    main(*sys.argv[1:])
