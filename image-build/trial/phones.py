"""The simulated phones in the guest. The script `phone` is their other half."""

import re
import shlex

from trial.wires import Relay, free_port


class Phone:
    """A simulated phone. Requests to its `address` reach the box over its radio."""

    def __init__(self, guest, number):
        self._guest, self.number, self.port = guest, number, free_port()
        self._relay = Relay(self.port)
        self.address = self._relay.address

    def close(self):
        self._relay.shutdown()

    def join(self, name, password, tries=60):
        """Joins the Wi-Fi, and returns the DHCP client's output. A try takes two seconds."""
        return self._guest.shell.run(self._command("join", name, password, tries))

    def gets_in(self, name, password, tries=5):
        """Tries to join the Wi-Fi, and returns whether the phone got a lease."""
        return self._guest.shell.attempt(self._command("join", name, password, tries))[0] == 0

    def leave(self):
        self._guest.shell.run(self._command("leave"))

    def look_up(self, name, record="A"):
        return self._guest.shell.attempt(self._command("look-up", name, record))[1]

    @property
    def log(self):
        """What wpa_supplicant has said since the phone was last told to join."""
        return self._guest.shell.run(f"cat /run/phone{self.number}.log")

    @property
    def frequency(self):
        """The frequency of the phone's link in MHz, or None if it is not on the Wi-Fi."""
        link = self._guest.shell.run(f"ip netns exec phone{self.number} iw wlan{self.number} link")
        found = re.search(r"freq: (\d+)", link)
        return int(found[1]) if found else None

    def _command(self, action, *more):
        return shlex.join(map(str, ("/run/kit/phone", action, self.number, *more)))
