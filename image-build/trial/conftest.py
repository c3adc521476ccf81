import shutil
from contextlib import closing

import pytest

from tests.browser.conftest import chromium, devices, playwright, unfinished_tasks
from tests.support.drivers.server import run
from tests.support.paths import PROJECT
from trial.card import GIB, IMAGE, Card
from trial.guest import Guest

__all__ = ["chromium", "devices", "playwright", "unfinished_tasks"]

_FIGURES = pytest.StashKey[dict]()


@pytest.fixture(scope="session")
def figures(request):
    """What has been measured, by name. It is printed at the end."""
    return request.config.stash.setdefault(_FIGURES, {})


def pytest_terminal_summary(terminalreporter, config):
    for name, value in config.stash.get(_FIGURES, {}).items():
        terminalreporter.line(f"{name}: {value}")


@pytest.fixture(scope="module")
def folder(tmp_path_factory, request):
    """Kept afterwards, for the emulator's console logs."""
    return tmp_path_factory.mktemp(request.path.stem)


@pytest.fixture(scope="module")
def card(folder):
    if not IMAGE.exists():
        pytest.exit(f"There is no {IMAGE}. Run `make image` first.", 1)
    if shutil.disk_usage(folder).free < 4 * GIB:
        pytest.exit(f"4 GB of free space is needed in {folder}.", 1)
    yield (card := Card(folder / "card.img"))
    card.file.unlink()


@pytest.fixture(scope="module")
def guest(card, folder, request):
    """Switched off, until a test switches it on. A module's tests are steps of one story.

    The module may ask for another Pi's kernel with `PI`, and for more phones with `PHONES`.
    """
    pi, phones = getattr(request.module, "PI", "pi4"), getattr(request.module, "PHONES", 1)
    run(PROJECT / "image-build/trial/make-kit")
    with closing(Guest(card, folder, pi, phones)) as guest:
        yield guest
