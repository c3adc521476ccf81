import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import Console, Phone
from tools.chromium import program

HOST = "scorer.trickbox.test"  # not localhost, which browsers treat as a secure context
SMALL_PHONE = (320, 568)

# Shorter than a message with Undo stays up, so that no test passes by waiting for one to go.
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")  # Playwright holds the thread's event loop while it runs
def chromium():
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program(), args=[rules, "--no-proxy-server"]
        )
        yield browser
        browser.close()


class Devices:
    """Each has its own cookies and storage. A script error on any of them fails the test."""

    def __init__(self, chromium):
        self._chromium = chromium
        self.contexts, self.errors = [], []
        shots = os.environ.get("SCREENSHOTS")
        self._shots = Path(shots) if shots else None

    def phone(self, address, path="/", size=SMALL_PHONE, **options):
        return Phone(
            self._open(address, path, size, has_touch=True, is_mobile=True, **options), self._shots
        )

    def console(self, address, size=(390, 760), **options):
        return Console(self._open(address, "/director", size, **options), self._shots)

    def _open(self, address, path, size, **options):
        context = self._chromium.new_context(
            base_url=f"http://{HOST}:{urlsplit(address).port}",
            viewport={"width": size[0], "height": size[1]},
            locale="en-GB",
            **options,
        )
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(path)
        return page


@pytest.fixture
def devices(chromium):
    devices = Devices(chromium)
    yield devices
    for context in devices.contexts:
        context.close()
    assert not devices.errors
