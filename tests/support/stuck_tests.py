"""A pytest plug-in that ends a run in which a test is stuck, and prints each thread's stack.

pytest's own `faulthandler_timeout` stops watching once a test has failed, so it misses a teardown
that is stuck because of that failure. Here each of the three phases is watched by itself.
"""

import faulthandler
import os
import sys

import pytest

_STDERR = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption(
        "--stuck-after",
        type=float,
        metavar="SECONDS",
        help="end the run if a test's setup, call or teardown takes this long",
    )


def pytest_configure(config):
    config.stash[_STDERR] = os.dup(sys.__stderr__.fileno())  # pytest never captures this copy.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if seconds := item.config.getoption("stuck_after"):
        faulthandler.dump_traceback_later(seconds, file=item.config.stash[_STDERR], exit=True)
    try:
        return (yield)
    finally:
        faulthandler.cancel_dump_traceback_later()


pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call
