"""The players' network: a bridge with its firewall, DHCP and DNS, and the Ethernet port."""

import hashlib
import os
import re
from functools import cached_property

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from appliance.device.helper.hostapd import Hostapd
from appliance.device.helper.machine import Machine
from appliance.model.box.box_settings import Ethernet, Network

BRIDGE = "trickbox0"
# Without its own MAC address, a bridge takes a radio's, and changes it as adapters come and go.
_BRIDGES_MAC_ADDRESS = "02:74:72:69:63:6b"
DNSMASQ = "trickbox-dnsmasq.service"
# An installed update sets this variable, since it brings its own templates.
_TEMPLATES = os.environ.get("TRICKBOX_TEMPLATES", "/opt/trickbox/templates")
_RENDERED = "/run/trickbox"


class Lan:
    """Configures and inspects the players' network."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def configure(self, network: Network) -> None:
        """Configures everything but the radios. Whatever is already right is left running."""
        run, address = self._machine.run, f"{network.address}/24"
        self._render("nftables.conf", network)
        run("nft", "--file", str(self._machine.path(f"{_RENDERED}/nftables.conf")))
        shown = self._machine.try_run("ip", "-4", "address", "show", "dev", BRIDGE)
        if shown is None:
            named = ("name", BRIDGE, "address", _BRIDGES_MAC_ADDRESS)
            run("ip", "link", "add", *named, "type", "bridge")
        if f"inet {address} " not in (shown or ""):
            run("ip", "-4", "address", "flush", "dev", BRIDGE)
            run("ip", "address", "add", address, "broadcast", "+", "dev", BRIDGE)
        run("ip", "link", "set", "dev", BRIDGE, "up")
        self._connect_cable(network.ethernet is Ethernet.ACCESS_POINT)
        changed = self._render("dnsmasq.conf", network, mode=0o644)
        run("systemctl", "restart" if changed else "start", DNSMASQ)

    def prepare_radio(self, network: Network, interface: str, channel: int) -> bool:
        """Unblocks the radio and writes hostapd's configuration. Returns whether that changed."""
        self._machine.try_run("iw", "reg", "set", network.country)
        self._machine.try_run("rfkill", "unblock", "wlan")
        return self._render(
            "hostapd.conf",
            network,
            file=f"hostapd-{interface}.conf",
            interface=interface,
            channel=channel,
            control_folder=Hostapd(self._machine, interface).control_folder,
        )

    def is_dhcp_running(self) -> bool:
        return self._machine.try_run("systemctl", "is-active", DNSMASQ) is not None

    def has_access_point_on_cable(self) -> bool:
        port = self._port()
        is_plugged_in = self._machine.read(f"/sys/class/net/{port}/carrier") == "1"
        return port is not None and is_plugged_in and self._bridged(port)

    def devices_on_cable(self) -> set[str]:
        """Returns the MAC addresses heard on an external access point in the last 5 minutes."""
        port = self._port()
        if not (port and self.has_access_point_on_cable()):
            return set()
        show = ("bridge", "fdb", "show", "br", BRIDGE, "brport", port, "dynamic")
        return {line.split()[0] for line in (self._machine.try_run(*show) or "").splitlines()}

    def neighbours(self) -> dict[str, str]:
        """Returns the MAC address of each IP address that the box has lately spoken to."""
        shown = self._machine.try_run("ip", "-4", "neighbour", "show", "dev", BRIDGE) or ""
        return dict(re.findall(r"^(\S+) lladdr (\S+)", shown, re.MULTILINE))

    def _connect_cable(self, to_access_point: bool) -> None:
        """Adds the Ethernet port to the bridge, or gives it back to the operating system.

        The operating system then asks for an address on it.
        """
        port, machine = self._port(), self._machine
        if port is None or self._bridged(port) == to_access_point:
            return
        if to_access_point:
            machine.try_run("nmcli", "device", "set", port, "managed", "no")
            machine.run("ip", "address", "flush", "dev", port)
            machine.run("ip", "link", "set", "dev", port, "master", BRIDGE, "up")
        else:
            machine.run("ip", "link", "set", "dev", port, "nomaster")
            machine.try_run("nmcli", "device", "set", port, "managed", "yes")

    def _port(self) -> str | None:
        ports = self._machine.path("/sys/class/net").glob("e[nt]*")
        return min((each.name for each in ports), key=lambda n: (n != "eth0", n), default=None)

    def _bridged(self, port: str) -> bool:
        shown = self._machine.try_run("ip", "link", "show", "dev", port) or ""
        return f" master {BRIDGE} " in shown

    def _render(
        self, name: str, network: Network, mode: int = 0o600, file: str = "", **more: object
    ) -> bool:
        """Writes a configuration file from its template, and returns whether it changed.

        The name and password go in as hexadecimal, so no typed text reaches any file.
        """
        network = network.checked()
        ssid = network.name.encode()
        text = self._templates.get_template(f"{name}.j2").render(
            bridge=BRIDGE,
            address=network.address,
            subnet=network.address.rpartition(".")[0],
            country=network.country,
            ssid=ssid.hex(),
            psk=hashlib.pbkdf2_hmac("sha1", network.password.encode(), ssid, 4096, 32).hex(),
            **more,
        )
        return self._machine.save(f"{_RENDERED}/{file or name}", text, mode)

    @cached_property
    def _templates(self) -> Environment:
        loader = FileSystemLoader(self._machine.path(_TEMPLATES))
        return Environment(loader=loader, undefined=StrictUndefined, keep_trailing_newline=True)
