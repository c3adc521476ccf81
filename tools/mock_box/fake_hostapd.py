"""A stand-in for one running hostapd, written from the documentation of its control interface.

tests/system/test_hostapd.py asks the same things of this and of the real program.
"""

_FACTS = "flags=[AUTH][ASSOC][AUTHORIZED]\naid=1\ntimeout_next=NULLFUNC POLL\n"


class FakeHostapd:
    """One access point, with the devices that have joined it or are denied."""

    def __init__(self, settings: dict[str, str]) -> None:
        self.settings = settings
        self.joined: set[str] = set()  # Both sets hold MAC addresses.
        self.denied: set[str] = set()

    def associate(self, address: str) -> bool:
        """Joins a device unless it is denied, and returns whether it has joined."""
        if address not in self.denied:
            self.joined.add(address)
        return address in self.joined

    def answer(self, *command: str) -> str:
        """Carries out a command, and returns what hostapd_cli would print."""
        match command:
            case ("all_sta",):
                return "".join(f"{each}\n{_FACTS}" for each in sorted(self.joined))
            case ("deny_acl", "SHOW"):
                return "".join(f"{each} VLAN_ID=0\n" for each in sorted(self.denied))
            case ("deny_acl", "ADD_MAC", address):
                self.denied.add(address)
                self.joined.discard(address)
            case ("deny_acl", "DEL_MAC", address):
                self.denied.discard(address)
            case ("deauthenticate", address):
                self.joined.discard(address)
            case _:
                return "FAIL\n"
        return "OK\n"
