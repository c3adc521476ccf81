"""Keeping the service small, where the C library is glibc."""

import ctypes
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h
_C = ctypes.CDLL(None) if sys.platform == "linux" else None


def keep_one_small_heap() -> None:
    """A heap for each thread costs megabytes and gains nothing under the GIL. And once a block as
    large as a PIN's hashing has been freed, glibc would keep all such blocks in the heap."""
    if mallopt := getattr(_C, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 2**20)


def give_back() -> None:
    if trim := getattr(_C, "malloc_trim", None):
        trim(0)
