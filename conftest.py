"""Settings for every run of pytest. The fixtures are in tests/conftest.py."""

import gc

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

pytest_plugins = ["tests.support.stuck_tests"]


def pytest_configure() -> None:
    """Makes Hypothesis repeatable, and sets how many examples it tries."""
    # This is imported here so that it comes after the call of `register_assert_rewrite`.
    from tests.support.effort import times

    examples = times(50, thorough=100)
    settings.register_profile(
        "seeded", derandomize=True, database=None, deadline=None, max_examples=examples
    )
    settings.load_profile("seeded")


def pytest_collection() -> None:
    """Turns off the garbage collector while the tests are imported.

    Importing them makes many long-lived objects, so it would find little to free.
    """
    gc.disable()


def pytest_collection_finish() -> None:
    """Turns the garbage collector back on, and makes it run less often.

    With its default settings, it takes an eighth of the tests' time.
    """
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
