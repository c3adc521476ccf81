"""A program that prints one deal's makeable tricks. It needs only the standard library.

DDS has a process of its own, so that its memory is given back and a crash harms nothing.
"""

import ctypes
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

NO_LIBRARY = 3  # This is the exit status when DDS is not installed.
_MEGABYTES, _THREADS, _NO_FAULT = 50, 1, 1


class _TableDeal(ctypes.Structure):
    _fields_ = (("cards", ctypes.c_char * 80),)


def load_library() -> ctypes.CDLL | None:
    """Loads the DDS library, or returns None if it is not installed.

    It is the system's, or else the one inside endplay. That package is slow to import, so it is
    only located.
    """
    names = ["libdds.so.0"]
    if (endplay := find_spec("endplay")) and endplay.origin:
        names += map(str, Path(endplay.origin).with_name("_dds").glob("*dds.*"))
    for name in names:
        with suppress(OSError):
            return ctypes.CDLL(name)
    return None


def _main(deal: str) -> int:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
    if (dds := load_library()) is None:
        return NO_LIBRARY
    dds.SetResources(_MEGABYTES, _THREADS)
    # The rows are S, H, D, C and NT, and the columns are N, E, S and W.
    table = (ctypes.c_int * 4 * 5)()
    if dds.CalcDDtablePBN(_TableDeal(deal.encode()), table) != _NO_FAULT:
        return 1
    counts = (table[strain][seat] for seat in (0, 2, 1, 3) for strain in (4, 0, 1, 2, 3))
    print("".join(f"{each:x}" for each in counts), flush=True)
    return 0


if __name__ == "__main__":
    # Exit at once, since Debian's DDS 2.9 crashes in its own clean-up.
    os._exit(_main(sys.argv[1]))
