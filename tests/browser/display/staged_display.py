"""A display that is given its JSON by the test, so that one page can show many rooms."""

from appliance.reports.cards import qr_code
from tests.browser.display.fit_checks import FIT_FAULTS, TYPE_SIZES

SMALL_TELEVISION, TELEVISION, UPRIGHT = (1280, 720), (1920, 1080), (1080, 1920)

# The stream of changes is replaced, so that the test says when there is one.
_NO_STREAM = """window.EventSource = class {
  constructor() { window.stream = this; }
  close() {}
}"""
_SETTLED = """async () => {
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""


class StagedDisplay:
    """The real display page, with each answer about the room supplied by `show`."""

    def __init__(self, devices, address):
        self.screen = devices.phone(address, "/manual", TELEVISION, reduced_motion="reduce")
        self.page, self._room, self._changes = self.screen.page, None, 0
        self.page.add_init_script(_NO_STREAM)
        self.page.route("**/api/v1/room", self._answer)
        code = {"body": qr_code("WIFI:T:WPA;S:Cwmderw;;"), "content_type": "image/svg+xml"}
        self.page.route("**/room/wifi.svg", lambda route: route.fulfill(**code))
        self.page.goto("/display")

    def _answer(self, route):
        return route.fulfill(json=self._room) if self._room else route.abort()

    def show(self, room):
        """Has the display fetch this room, and waits until it is drawn."""
        self._changes += 1
        unseen = "\u200b" * self._changes  # This makes the new answer's arrival detectable.
        self._room = room | {"club": room["club"] + unseen}
        self.page.wait_for_function("() => window.stream && (stream.onmessage(), true)")
        drawn = "club => document.querySelector('header b').textContent === club"
        self.page.wait_for_function(drawn, arg=self._room["club"])
        self.page.evaluate(_SETTLED)

    def lose_the_server(self):
        self._room = None
        self.page.evaluate("stream.onerror()")
        self.screen.shows("Trickbox is not answering")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.wait_for_function("width => innerWidth === width", arg=size[0])
        self.page.evaluate(_SETTLED)

    def turn(self):
        self.page.locator(".pages").click()

    @property
    def faults(self):
        return self.page.evaluate(FIT_FAULTS)

    @property
    def sizes(self):
        return self.page.evaluate(TYPE_SIZES)
