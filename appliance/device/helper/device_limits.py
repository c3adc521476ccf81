"""How many devices each radio takes. The figures are other people's: see docs/wifi.md."""

from collections.abc import Sequence

from appliance.club.ports.hardware import RadioKind
from appliance.device.helper.radios import Radio
from appliance.model.box.box_settings import Ethernet, Network

_STANDARD_FIRMWARE, _MINIMAL_FIRMWARE = 7, 19
_ADAPTERS = {"mt76x2u": 30, "mt7921u": 15, "ath9k_htc": 7}
_OTHER_ADAPTER = 15


def limits(radios: Sequence[Radio], network: Network, minimal_firmware: bool) -> dict[Radio, int]:
    """Returns how many devices each radio may take.

    The club's own figure is for its access point on the cable, or else for each radio. It never
    raises the built-in radio's limit, because it may be meant for an adapter.
    """
    given = 0 if network.ethernet is Ethernet.ACCESS_POINT else network.device_limit
    built_in = _MINIMAL_FIRMWARE if minimal_firmware else _STANDARD_FIRMWARE

    def limit(radio: Radio) -> int:
        if radio.kind is RadioKind.BUILT_IN:
            return min(built_in, given or built_in)
        return given or _ADAPTERS.get(radio.driver, _OTHER_ADAPTER)

    return {each: limit(each) for each in radios}
