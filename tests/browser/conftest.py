"""Fixtures that start the browsers, and open pages as phones and consoles."""

import asyncio
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.own_phones import Hall
from tests.browser.screens import PHONES, Console, Phone
from tools.chromium import program

HOST = "scorer.trickbox.test"  # This is not localhost, which browsers treat as a secure context.
SMALL_PHONE = (320, 568)

# This is shorter than a message with Undo stays up, so no test passes by waiting for one to go.
TIMEOUT_MS = 20_000

# A test's page is too short-lived to repay optimising its scripts, and there is no real GPU.
_LESS_WORK = ("--js-flags=--no-opt --no-maglev", "--disable-gpu")

# A table's screen ignores a second tap for a moment. Tests skip the moment, or make it last.
_SETTLING = """addEventListener("animationstart", () => document.getAnimations()
  .filter((each) => each.animationName === "settle")
  .forEach((each) => (window.neverSettles ? each.pause() : each.finish())))"""

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def playwright():
    """The running Playwright.

    Once started, it holds this thread's event loop, so other tests use `run_coroutine`.
    """
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    """A Chromium browser that resolves `HOST` to loopback, and no other name."""
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with playwright.chromium.launch(
        executable_path=program(), args=[rules, "--no-proxy-server", *_LESS_WORK]
    ) as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(playwright):
    """The system's Firefox, with every name resolved to loopback. Skips if there is none."""
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    if not found:
        pytest.skip("Firefox is not installed")
    private = {"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0}
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=found, firefox_user_prefs=private
    ) as browser:
        yield browser


class Devices:
    """Opens phones and consoles, each with its own cookies and storage.

    A script error on any of them fails the test.
    """

    def __init__(self, chromium):
        self._chromium = self.phones_browser = chromium
        self.contexts, self.errors = [], []
        self.judged = set()  # A screen is checked once, however many phones show it.
        shots = os.environ.get("SCREENSHOTS")
        self._shots = Path(shots) if shots else None

    def phone(self, address, path="/", size=SMALL_PHONE, **options):
        if self.phones_browser is self._chromium:
            options |= {"has_touch": True, "is_mobile": True}
        page = self._open(self.phones_browser, address, path, size, **options)
        return Phone(page, self._shots, self.errors, self.judged)

    def console(self, address, size=(390, 760), **options):
        page = self._open(self._chromium, address, "/director", size, **options)
        return Console(page, self._shots, self.errors, self.judged)

    def screen(self, kind, page):
        """Wraps a page that was opened in some other way, such as from a file."""
        return kind(page, self._shots, self.errors, self.judged)

    def _open(self, browser, address, path, size, **options):
        context = browser.new_context(
            base_url=f"http://{HOST}:{urlsplit(address).port}",
            viewport={"width": size[0], "height": size[1]},
            **{"locale": "en-GB"} | options,
        )
        context.add_init_script(_SETTLING)
        context.set_default_timeout(TIMEOUT_MS)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(path)
        return page


@pytest.fixture(scope="session")
def unfinished_tasks():
    """A set that keeps Playwright's unfinished tasks from the garbage collector.

    A request that a test intercepts and never answers leaves such a task. If it is collected in the
    server's thread, its clean-up talks to the browser from there. That can break Playwright's
    connection, and then the server never stops.
    """
    return set()


@pytest.fixture
def devices(chromium, unfinished_tasks, request):
    """A `Devices` for opening pages. Any script error or layout fault fails the test at its end."""
    devices = Devices(chromium)
    if PHONES == "firefox":
        devices.phones_browser = request.getfixturevalue("firefox")
    yield devices
    unfinished_tasks.update(asyncio.all_tasks())
    for context in devices.contexts:
        context.close()
    assert not devices.errors, "\n".join(map(str, devices.errors))


@pytest.fixture
def hall(club, address, console, devices):
    """A `Hall` for a three-table Mitchell that no device has joined yet."""
    hall = Hall(club, address, console, devices)
    hall.room.choose("mitchell-3", 3).raise_for_status()
    return hall
