"""Runs Trickbox or the baseline service, in a process of its own on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import psutil

HOST = "127.0.0.1"
_CLOSED_PORT = f"http://{HOST}:9/"


@dataclass(frozen=True)
class Service:
    """A running server, and how long it took to start."""

    pid: int
    port: int
    seconds_to_first_page: float

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.port}"

    def wait_for_opening_leads(self) -> None:
        """Waits until DDS's process has gone. Call it once the makeable contracts are known."""
        while psutil.Process(self.pid).children():
            time.sleep(0.5)


@contextmanager
def running(
    folder: Path,
    bare: bool = False,
    under: Sequence[str] = (),
    sticks: Path | None = None,
    bridgewebs_url: str = _CLOSED_PORT,
) -> Iterator[Service]:
    """Runs Trickbox, or with `bare` the baseline service, until the block ends.

    With a folder for `sticks`, it runs a whole mock box. Uploads go to `bridgewebs_url`, and
    never to the real site.
    """
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    ours = ["appliance", "serve", "--host", HOST, "--data", str(folder), "--port"]
    if sticks:
        ours = ["tools.mock_box", "--data", str(folder), "--sticks", str(sticks), "--port"]
    program = ["benchmarks.bare", str(folder)] if bare else ours
    began = time.perf_counter()
    command = [*under, sys.executable, "-m", *program, str(port)]
    environment = {**os.environ, "TRICKBOX_BRIDGEWEBS_URL": bridgewebs_url}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        try:
            while not _serves_a_page(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{program[0]} stopped before it served a page")
                time.sleep(0.005)
            yield Service(process.pid, port, time.perf_counter() - began)
        finally:
            process.terminate()


def _serves_a_page(port: int) -> bool:
    try:
        with closing(HTTPConnection(HOST, port, timeout=30)) as connection:
            connection.request("GET", "/")
            return connection.getresponse().status == 200
    except ConnectionError:
        return False
