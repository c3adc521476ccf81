"""The operating system as the helper uses it: files and programs. The tests replace this."""

import logging
import os
import subprocess
import time
from pathlib import Path

from appliance.errors import DeviceError
from appliance.messages import Message

_TIMEOUT = 60  # seconds


class Machine:
    """The files under one root folder, the programs and the clock."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root

    def path(self, absolute: str | Path) -> Path:
        return self._root / Path(absolute).relative_to("/")

    def read(self, absolute: str | Path) -> str:
        """Returns a file's stripped text, or an empty string if it cannot be read."""
        return text_of(self.path(absolute))

    def model(self) -> str:
        """Returns the name of this model of Raspberry Pi, or an empty string if it is not one."""
        return self.read("/proc/device-tree/model")

    def save(self, absolute: str, text: str, mode: int = 0o600) -> bool:
        """Writes a file atomically, and returns whether its content changed."""
        target = self.path(absolute)
        if text_of(target) == text.strip():
            return False
        draft = target.with_suffix(".part")
        try:
            with draft.open("w", encoding="utf-8") as file:
                os.fchmod(file.fileno(), mode)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except OSError as error:
            raise DeviceError(
                Message(
                    "{file}: {cause}. Nothing was changed.",
                    file=absolute,
                    cause=error.strerror,
                )
            ) from error
        return True

    def run(self, *command: str, timeout: float = _TIMEOUT) -> str:
        """Runs a program with no shell, and returns its output or raises `DeviceError`."""
        try:
            ran = subprocess.run(
                command, capture_output=True, text=True, errors="replace", timeout=timeout
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise DeviceError(
                Message("{command} failed: {cause}", command=command[0], cause=str(error))
            ) from error
        if ran.returncode:
            raise DeviceError(
                Message(
                    "{command} failed: {cause}",
                    command=command[0],
                    cause=ran.stderr.strip() or ran.returncode,
                )
            )
        return ran.stdout

    def try_run(self, *command: str) -> str | None:
        """Runs a program and returns its output, or None if it fails."""
        try:
            return self.run(*command)
        except DeviceError as error:
            logging.getLogger("trickbox").debug("%s", error)
            return None

    def now(self) -> float:
        """Returns seconds on the monotonic clock, which setting the time does not move."""
        return time.monotonic()

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)


def text_of(path: Path) -> str:
    """Returns a file's stripped text, or an empty string if it cannot be read."""
    try:
        return path.read_text("utf-8", errors="replace").strip("\0 \n")
    except OSError:
        return ""
