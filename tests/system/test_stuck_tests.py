"""A stuck test ends the run and shows where it is stuck."""

import subprocess
import sys

from tests.support.paths import PROJECT

STUCK_AFTER_FAILING = """
import threading, pytest

@pytest.fixture
def server_that_never_stops():
    yield
    threading.Event().wait()

def test_that_fails(server_that_never_stops):
    assert False
"""


def test_a_teardown_that_is_stuck_after_a_failure_ends_the_run(tmp_path):
    (tmp_path / "test_stuck.py").write_text(STUCK_AFTER_FAILING)
    options = ["-p", "tests.support.stuck_tests", "--stuck-after", "3", "--rootdir", tmp_path]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options, tmp_path],
        cwd=PROJECT,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ran.returncode == 1
    assert "in server_that_never_stops" in ran.stderr
