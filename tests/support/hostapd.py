"""A stand-in for one running hostapd, written from the documentation of its control interface.

tests/box/test_hostapd.py asks the same things of this and of the real program.
"""


class FakeHostapd:
    def __init__(self, settings, clock):
        self.settings, self._clock = settings, clock
        self.joined, self.denied = {}, set()  # `joined` has the time, by MAC address

    def associate(self, address):
        if address not in self.denied:
            self.joined[address] = self._clock()
        return address in self.joined

    def answer(self, *command):
        """What hostapd_cli prints."""
        match command:
            case ("all_sta",):
                return "".join(map(self._describe, list(self.joined)))
            case ("deny_acl", "SHOW"):
                return "".join(f"{each} VLAN_ID=0\n" for each in sorted(self.denied))
            case ("deny_acl", "ADD_MAC", address):
                self.denied.add(address)
                self.joined.pop(address, None)
            case ("deny_acl", "DEL_MAC", address):
                self.denied.discard(address)
            case ("deauthenticate", address):
                self.joined.pop(address, None)
            case _:
                return "FAIL\n"
        return "OK\n"

    def _describe(self, address):
        seconds = int(self._clock() - self.joined.get(address, 0))
        return f"{address}\nflags=[AUTH][ASSOC][AUTHORIZED]\naid=1\nconnected_time={seconds}\n"
