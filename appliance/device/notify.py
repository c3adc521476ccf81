"""Telling systemd that a service is ready, and still alive: the protocol of sd_notify(3)."""

import os
import socket


def notify(state: str) -> None:
    """Sends a state such as `READY=1` to systemd, if systemd started this process."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)


def heartbeat_seconds() -> float:
    """Returns how often to notify the watchdog: four times within its timeout."""
    return int(os.environ.get("WATCHDOG_USEC", 60_000_000)) / 1e6 / 4
