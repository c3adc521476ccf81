"""Finds the addresses at which phones can reach this computer, without opening a socket."""

from ipaddress import ip_address

from fastapi import Request

_EVERY_INTERFACE = ("0.0.0.0", "::")


def reachable_at(host: str, port: int) -> list[str]:
    """Returns the server's URLs, with the likeliest for phones first and localhost last."""
    hosts = [*_interfaces(), "localhost"] if host in _EVERY_INTERFACE else [host]
    return [url_of(each, port) for each in hosts]


def address_for_phones(request: Request) -> str:
    """Returns the URL that phones should open.

    A box gives its own network's address. Any other computer gives the one that the caller used,
    unless that is a loopback address.
    """
    if request.app.state.has_own_network:
        return url_of(request.app.state.services.box.condition.network.address, 80)
    if is_loopback(request.url.hostname or ""):
        return reachable_at(*request.app.state.listening_on)[0]
    return str(request.base_url).rstrip("/")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _interfaces() -> list[str]:
    import ifaddr

    found = [
        ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # Only an IPv4 address is a string.
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    # A hall's router is nearly always 192.168.x.x, and 172.x.x.x is often a virtual adapter.
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), each[:4] == "172."))


def url_of(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"
