"""What can be chosen about a box. Everything that reaches a configuration file is checked here."""

from dataclasses import dataclass, replace
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network

from appliance.errors import InvalidError
from appliance.messages import Message
from appliance.model.settings.settings import PIN
from appliance.model.text import one_line

SET_UP_NAME, SET_UP_PASSWORD = "Trickbox set-up", "bridge-setup"

_COUNTRIES = """
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS
    BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE
    EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM
    HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC
    LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA
    NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU RW
    SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO
    TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW
"""  # These are the codes of ISO 3166-1.
# Chrome warns before plain HTTP to any other address.
_LOCAL = ("10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "198.18.0.0/15")
_RESERVED = ("192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24")
_GPIO = range(2, 28)


class Ethernet(StrEnum):
    """What the Ethernet cable leads to: the internet, or an external access point."""

    UPLINK = "uplink"
    ACCESS_POINT = "access-point"


@dataclass(frozen=True)
class Network:
    """The settings of the players' network."""

    name: str = SET_UP_NAME
    password: str = SET_UP_PASSWORD
    country: str = "GB"
    channel: int = 6
    ethernet: Ethernet = Ethernet.UPLINK
    device_limit: int = 0  # With 0, the limit is whatever is known of the radio.
    # This is not a private address, because some Samsung phones send no probe to one.
    address: str = "198.51.100.1"

    @property
    def is_for_setting_up(self) -> bool:
        """Whether this is the set-up network, whose password is in the manual."""
        return self.password == SET_UP_PASSWORD

    @property
    def name_after_set_up(self) -> str:
        """The name to use once the club has chosen its own password.

        Under the set-up network's name, phones would go on trying that network's password.
        """
        return "Trickbox" if self.name == SET_UP_NAME else self.name

    def checked(self) -> "Network":
        """Returns the settings tidied, or raises `InvalidError` if one is wrong."""
        name = one_line(self.name if self.is_for_setting_up else self.name_after_set_up)
        country = self.country.strip().upper()
        if not 1 <= len(name.encode()) <= 32:
            raise InvalidError(
                Message(
                    "The network's name must have 1 to 32 characters. Accented letters count "
                    "double."
                ),
                field="name",
            )
        _check_password(self.password)
        if country not in _COUNTRIES.split():
            raise InvalidError(
                Message(
                    "The country must be a two-letter code, such as GB for the United Kingdom or "
                    "IE for Ireland."
                ),
                field="country",
            )
        if not 1 <= self.channel <= 13:
            raise InvalidError(Message("The channel must be from 1 to 13."), field="channel")
        if not 0 <= self.device_limit <= 200:
            raise InvalidError(
                Message("The device limit can be at most 200."), field="device_limit"
            )
        return replace(self, name=name, country=country, address=_checked_address(self.address))


@dataclass(frozen=True)
class Wiring:
    """The pins of the light and the button, by GPIO number and not by place on the header."""

    led: int = 17
    button: int = 27

    def checked(self) -> "Wiring":
        if self.led not in _GPIO or self.button not in _GPIO or self.led == self.button:
            raise InvalidError(
                Message("The LED and the button need different GPIO numbers, from 2 to 27.")
            )
        return self


@dataclass(frozen=True)
class NewClub:
    """The club's name and PIN from the settings file, for a new box. Either may be empty."""

    name: str = ""
    pin: str = ""

    def checked(self) -> "NewClub":
        name, pin = one_line(self.name), self.pin.strip()
        if len(name) > 60:
            raise InvalidError(Message("The club's name can have at most 60 characters."))
        if pin and not PIN.fullmatch(pin):
            raise InvalidError(Message("The PIN must be 4 to 12 digits."))
        return NewClub(name, pin)


def _check_password(password: str) -> None:
    if not 8 <= len(password) <= 63:
        raise InvalidError(
            Message("The Wi-Fi password must have 8 to 63 characters."), field="password"
        )
    if not (password.isascii() and password.isprintable()):
        raise InvalidError(
            Message(
                "The Wi-Fi password can have only plain letters, digits, spaces and punctuation: "
                "no accents, curly quotes or £."
            ),
            field="password",
        )
    if password != password.strip():
        raise InvalidError(
            Message("The Wi-Fi password cannot begin or end with a space."), field="password"
        )


def _checked_address(text: str) -> str:
    try:
        address = IPv4Address(text.strip())
    except ValueError:
        address = IPv4Address(0)
    if address.packed[3] != 1 or not any(address in IPv4Network(n) for n in _LOCAL + _RESERVED):
        raise InvalidError(
            Message(
                "The address must be a private or reserved one that ends in .1, such as {address}.",
                address=Network.address,
            ),
            field="address",
        )
    return str(address)
