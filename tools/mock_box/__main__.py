"""Serve a whole box, with mock pins and radios, and with folders for sticks."""

import argparse
import signal
import sys
from contextlib import suppress
from pathlib import Path

from appliance.errors import TrickboxError

_PROGRAM = "python -m tools.mock_box"


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text} is not a number from 0 to 65535")
    return int(text)


def _filled(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("it cannot be empty")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(prog=_PROGRAM, description=__doc__)
    add = parser.add_argument
    add("--data", type=_filled, required=True, metavar="DIR", help="where the box keeps its data")
    add("--host", type=_filled, default="127.0.0.1", help="0.0.0.0 lets phones in")
    add("--port", type=_port, default=8077, help="0 takes any free one")
    add("--sticks", type=_filled, metavar="DIR", help="each folder in it is a stick (DATA/sticks)")
    given = parser.parse_args()
    data = Path(given.data).absolute()
    sticks = Path(given.sticks).absolute() if given.sticks else data / "sticks"
    # SIGTERM acts like Ctrl+C until the server installs its own handler.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from tools.mock_box.service import serve

        serve(data, sticks, given.host, given.port)
    except ModuleNotFoundError as error:
        sys.exit(
            f"mock_box: {error.name} is not installed. Use `make mock-box`, which installs it."
        )
    except TrickboxError as error:
        sys.exit(f"mock_box: {error}")


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
