"""Runs the web service with uvicorn."""

import asyncio
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI

from appliance.club.access import director_pin
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.club.backups import damage_notice
from appliance.club.core.club import Club
from appliance.club.ports.bridgewebs import BridgewebsSite
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.uplink.bridgewebs import Bridgewebs
from appliance.web.app import create_app
from appliance.web.http import static_files
from appliance.web.http.addresses import is_loopback, reachable_at

# SQLite gives up the GIL for each row. Beside a busy thread, such as an import's, a query would
# wait Python's usual 5 ms to get it back each time, and results would wait for that query.
_SWITCH_THREADS_EVERY = 0.0003  # seconds


def serve_folder(data: Path, host: str, port: int) -> None:
    """Serves the club whose data folder is `data`, until interrupted."""
    static_files.require_client()
    with listen(host, port) as listener, data_folder.open_for_writing(data) as club:
        print_damage_notice(club)
        signing_in = (
            "Sign in there with the club's PIN."
            if director_pin.is_set_up(club)
            else "Open that now to name your club and choose the PIN that you will sign in with."
        )
        serve(club, listener, signing_in, f"The club's data is in {data}", Bridgewebs.configured())


def print_damage_notice(club: Club) -> None:
    """Prints any unread news of damaged data."""
    if notice := damage_notice.notice(club):
        print(f"trickbox: {notice}", file=sys.stderr)


def serve(
    club: Club,
    listener: socket.socket,
    signing_in: str,
    about_data: str,
    website: BridgewebsSite | None,
) -> None:
    """Prints the addresses and serves the club on an ordinary computer, until interrupted."""
    _print_addresses(reachable_at(*listener.getsockname()[:2]), signing_in, about_data)
    run(Services.without_box(club, website), listener)


def run(
    services: Services,
    listener: socket.socket,
    *,
    captive: bool = False,
    alongside: Callable[[], Coroutine[None, None, None]] | None = None,
    adapt: Callable[[FastAPI], None] = lambda _: None,
) -> None:
    """Serves until interrupted or terminated, and finishes the background work before returning.

    `alongside` runs as a task on the server's event loop. `adapt` may change the app before it
    starts.
    """
    sys.setswitchinterval(_SWITCH_THREADS_EVERY)
    server = _server(services, listener, captive)
    adapt(cast(FastAPI, server.config.app))

    async def everything() -> None:
        tasks = [asyncio.create_task(alongside())] if alongside else []
        await server.serve([listener])
        for task in tasks:
            task.cancel()

    def stop(*_: object) -> None:
        server.should_exit = True

    # Uvicorn raises these signals again once it has stopped.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, stop)
    with services.open():
        asyncio.run(everything())


@contextmanager
def in_background(services: Services, port: int = 0) -> Iterator[str]:
    """Serves from a thread on a loopback port, by default any free one, and yields the URL."""
    with listen("127.0.0.1", port) as listener:
        server = _server(services, listener, captive=False)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield reachable_at(*listener.getsockname())[0]
        finally:
            server.should_exit = True
            thread.join()


def listen(host: str, port: int) -> socket.socket:
    """Opens a listening socket, or raises `ConflictError` with the reason."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=512)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown address"
        raise ConflictError(
            Message(
                "Cannot listen on {host} port {port}: {cause}. Choose another --host or --port.",
                host=host,
                port=port,
                cause=cause,
            )
        ) from error
    # Connections inherit this. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _server(services: Services, listener: socket.socket, captive: bool) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(services, listener.getsockname()[:2], captive),
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        ws="none",
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _print_addresses(addresses: list[str], signing_in: str, about_data: str) -> None:
    import segno

    for_phones, own = addresses[0], addresses[-1]
    print(f"Trickbox is running at {for_phones}\n")
    if sys.stdout.encoding.lower().startswith("utf"):
        segno.make_qr(for_phones).terminal(compact=True, border=2)
    else:
        segno.make_qr(for_phones).terminal(border=2)
    print(f"\n  Tables    {for_phones}")
    for other in addresses[1:-1]:
        print(f"        or  {other}")
    if is_loopback(urlsplit(for_phones).hostname or ""):
        print("            Only this computer can reach that address, so phones cannot.")
    print(f"  Display   {for_phones}/display")
    print(f"  Director  {own}/director")
    if own != for_phones:
        print(f"        or  {for_phones}/director from a phone")
    print(f"            {signing_in}\n\n{about_data}\nPress Ctrl+C to stop.", flush=True)
