"""A program that puts questions to DDS. It needs only the standard library.

DDS has a process of its own, so that its memory is given back and a crash harms nothing. Each
line of input is a question in JSON: the name of a function here, and then its arguments. Each line
of output is an answer. The program ends with its input, so it never outlives whoever started it.
"""

import ctypes
import json
import os
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from queue import SimpleQueue

NO_LIBRARY = 3  # This is the exit status when DDS is not installed.
_MEGABYTES, _THREADS, _NO_FAULT = 50, 1, 1

# DDS numbers the strains and seats in these orders, and the ranks from 2 to 14.
_STRAINS, _SEATS, _RANKS = ("S", "H", "D", "C", "NT"), "NESW", "..23456789TJQKA"
# These are values for the arguments of `SolveBoardPBN`.
_MOST_TRICKS, _ONE_CARD, _EVERY_CARD, _SCORE_A_FORCED_CARD = -1, 1, 3, 1

_IN_ENDPLAY = {"win32": "dds.dll", "darwin": "libdds.dylib"}.get(sys.platform, "libdds.so")


class _TableDeal(ctypes.Structure):
    _fields_ = (("cards", ctypes.c_char * 80),)


class _DealInPlay(ctypes.Structure):
    _fields_ = (
        ("trumps", ctypes.c_int),
        ("leader", ctypes.c_int),
        ("trick_suits", ctypes.c_int * 3),
        ("trick_ranks", ctypes.c_int * 3),
        ("cards", ctypes.c_char * 80),
    )


class _FutureTricks(ctypes.Structure):
    _fields_ = (
        ("nodes", ctypes.c_int),
        ("count", ctypes.c_int),
        ("suits", ctypes.c_int * 13),
        ("ranks", ctypes.c_int * 13),
        ("equals", ctypes.c_int * 13),  # Each has a bit for every lower rank that is as good.
        ("tricks", ctypes.c_int * 13),
    )


def load_library() -> ctypes.CDLL | None:
    """Loads the DDS library, or returns None if it is not installed.

    It is the one inside endplay, or else the system's. `make` puts endplay in a folder of its own,
    and pip puts it among the other packages. It is never imported, so it needs no dependencies.
    """
    packages = [Path(sys.prefix, "dds", "endplay")]
    if (installed := find_spec("endplay")) and installed.origin:
        packages.append(Path(installed.origin).parent)
    for name in (*(str(each / "_dds" / _IN_ENDPLAY) for each in packages), "libdds.so.0"):
        with suppress(OSError):
            return ctypes.CDLL(name)
    return None


def _makeable(dds: ctypes.CDLL, deal: str) -> str | None:
    """Returns a deal's table as `Makeable` writes it, or None if DDS reports a fault."""
    table = (ctypes.c_int * 4 * 5)()  # It has a row for each strain, and a column for each seat.
    if dds.CalcDDtablePBN(_TableDeal(deal.encode()), table) != _NO_FAULT:
        return None
    counts = (table[strain][seat] for seat in (0, 2, 1, 3) for strain in (4, 0, 1, 2, 3))
    return "".join(f"{each:x}" for each in counts)


def _cards(
    dds: ctypes.CDLL, hands: str, strain: str, leader: str, trick: list[str], every_card: bool
) -> dict[str, int] | None:
    """Returns the tricks still to come for the side on play, after each legal card or one best.

    `hands` is in PBN, and lacks the cards of the unfinished `trick`. A fault gives None.
    """
    deal = _DealInPlay(_STRAINS.index(strain), _SEATS.index(leader), cards=hands.encode())
    for place, card in enumerate(trick):
        deal.trick_ranks[place] = _RANKS.index(card[0])
        deal.trick_suits[place] = _STRAINS.index(card[1])
    found, wanted = _FutureTricks(), _EVERY_CARD if every_card else _ONE_CARD
    fault = dds.SolveBoardPBN(
        deal, _MOST_TRICKS, wanted, _SCORE_A_FORCED_CARD, ctypes.byref(found), 0
    )
    if fault != _NO_FAULT:
        return None
    return {
        _RANKS[rank] + _STRAINS[found.suits[place]]: found.tricks[place]
        for place in range(found.count)
        for rank in range(2, 15)
        if rank == found.ranks[place] or found.equals[place] >> rank & 1
    }


def _read_questions(questions: SimpleQueue[str]) -> None:
    """Queues each line of input, and then ends the process, even if DDS is still at work."""
    try:
        for line in sys.stdin:
            questions.put(line)
    finally:
        os._exit(0)


def _main() -> int:
    if (dds := load_library()) is None:
        return NO_LIBRARY
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
    dds.SetResources(_MEGABYTES, _THREADS)
    questions = SimpleQueue[str]()
    threading.Thread(target=_read_questions, args=[questions], daemon=True).start()
    while True:
        name, *arguments = json.loads(questions.get())
        answer = _makeable(dds, *arguments) if name == "makeable" else _cards(dds, *arguments)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    status = 1
    try:
        status = _main()
    finally:
        os._exit(status)  # This skips DDS's own clean-up, in which Debian's 2.9 crashes.
