"""Runs the real service and the real helper, in one process, on the fake Pi."""

import logging
import os
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import FastAPI
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from appliance.cli.runtime import server as serving
from appliance.club.app import data_folder
from appliance.club.app.services import Services
from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.box.controller import Box
from appliance.club.core.background import run_periodically
from appliance.club.ports.hardware import Light
from appliance.device.helper import server
from appliance.device.panel import GpioPanel
from appliance.device.sticks import UsbSticks
from appliance.device.system import HelperClient
from appliance.errors import InvalidError, StorageError
from appliance.messages import Message
from appliance.web.http import static_files
from appliance.web.http.addresses import reachable_at
from tools.mock_box import hardware_page
from tools.mock_box.live_pi import SETTINGS_FILE, LivePi
from tools.mock_box.stick_folders import StickFolders
from tools.mock_box.wifi import MockWifi

_PI_FOLDER = "mock-pi"
_STICKS_EVERY, _RADIOS_EVERY = 0.1, 1  # seconds


class _PrintingPanel(GpioPanel):
    def show(self, light: Light) -> None:
        super().show(light)
        print(f"Light  {hardware_page.MEANINGS[light]}", flush=True)


def serve(data: Path, sticks: Path, host: str, port: int) -> None:
    """Serves the mock box until it is interrupted, terminated or switched off."""
    static_files.require_client()
    _log_only_errors()
    with ExitStack() as stack:
        listener = stack.enter_context(serving.listen(host, port))
        _check_folders(data, sticks)
        club = stack.enter_context(data_folder.open_for_writing(data))
        pi = _prepare(data, sticks)

        helper = pi.helper()
        # A Unix socket's path must be short.
        socket = Path(stack.enter_context(TemporaryDirectory())) / "helper.sock"
        stack.enter_context(server.serving(helper.verbs, socket, os.getgid()))
        helper.access_point.poll()
        stack.enter_context(run_periodically(helper.access_point.poll, _RADIOS_EVERY))

        pins = Device.pin_factory = stack.enter_context(closing(MockFactory()))
        panel = _PrintingPanel(helper.condition().wiring, pi.path("/sys/class/leds"))
        stack.enter_context(closing(panel))
        client, backups = HelperClient(socket), BackupScheduler(club)
        box = Box(club, backups, client, UsbSticks(client, lambda: pi.disks), panel)

        wifi, folders = MockWifi(pi, box), StickFolders(pi, sticks, box.sticks_changed.set)
        stack.enter_context(run_periodically(wifi.poll, _RADIOS_EVERY))
        stack.enter_context(run_periodically(folders.poll, _STICKS_EVERY))

        def adapt(app: FastAPI) -> None:
            app.state.has_own_network = False
            hardware_page.add_to(app, box, pi, pins, sticks)
            assert app.middleware_stack
            app.middleware_stack = wifi.wrap_app(app.middleware_stack)

        async def announce() -> None:
            _announce(reachable_at(*listener.getsockname()[:2])[0], sticks, pi)

        serving.run(Services(club, backups, box), listener, adapt=adapt, alongside=announce)
    print("The mock box is off.")


def _log_only_errors() -> None:
    """Keeps warnings off the terminal.

    A stick that fails is logged as a warning with a traceback, which would look like a crash.
    """
    to_terminal = logging.StreamHandler()
    to_terminal.setLevel(logging.ERROR)
    logging.basicConfig(format="%(message)s", handlers=[to_terminal])
    logging.getLogger("trickbox").setLevel(logging.INFO)


def _check_folders(data: Path, sticks: Path) -> None:
    if Path(os.path.realpath(data)).is_relative_to(os.path.realpath(sticks)):
        raise InvalidError(
            Message(
                "{data}: the data would be taken for a stick. Choose a --data folder outside "
                "--sticks.",
                data=data,
            )
        )


def _prepare(data: Path, sticks: Path) -> LivePi:
    try:
        sticks.mkdir(parents=True, exist_ok=True)
        list(sticks.iterdir())
    except OSError as error:
        cause = "Not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(
            Message("{sticks}: cannot look for sticks here: {cause}.", sticks=sticks, cause=cause)
        ) from error
    try:
        return LivePi(data / _PI_FOLDER)
    except OSError as error:
        raise StorageError(
            Message(
                "{filename}: cannot keep data here: {strerror}.",
                filename=error.filename,
                strerror=error.strerror,
            )
        ) from error


def _announce(address: str, sticks: Path, pi: LivePi) -> None:
    print(
        f"A mock Trickbox is running at {address}\n\n"
        f"  Director          {address}/director\n"
        f"  Tables            {address}\n"
        f"  Light and button  {address}{hardware_page.PATH}/\n"
        f"  Sticks            Each folder that you put in {sticks}\n"
        f"  Settings file     {pi.path(SETTINGS_FILE)}\n\n"
        "Press Ctrl+C to stop.",
        flush=True,
    )
