"""Every console page that links lead to, in a club where all that was typed is markup."""

import re

from tests.browser.legibility import MAIN_ACTION_FAULTS
from tests.support.drivers.busy_club import furnish
from tests.support.drivers.room import PIN
from tests.support.effort import times

MARKUP = "<xmp x=\"'>{:.7}"
_LINKS = """[...document.querySelectorAll('a[href^="#/"]')].map((a) => a.getAttribute("href"))"""
_COUNTING = """{
  const send = XMLHttpRequest.prototype.send;
  window.waiting = 0;
  XMLHttpRequest.prototype.send = function (body) {
    waiting++;
    this.addEventListener("loadend", () => waiting--);
    send.call(this, body);
  };
  null;
}"""
_DRAWN = """async () => {
  const isBusy = () => waiting || document.querySelector(".loading");
  for (let calm = 0; calm < 4; calm = isBusy() ? 0 : calm + 1)
    await new Promise(requestAnimationFrame);
}"""


def kind_of_page(address):
    """Returns an address without its ids and numbers. Each page of the explorer keeps its name."""
    named = re.sub(r"/(pair|board|form|save|play)-.*$|/(p)\d+b\d+$", r"/\1\2", address)
    return re.sub(r"[^/]*\d[^/]*", "", named)


def test_markup_stays_text_and_no_link_leads_to_a_broken_page(address, console, devices):
    club = furnish(address, console, MARKUP.format)
    director = devices.console(address, size=(360, 640)).sign_in(PIN)
    director.shows("Results")
    director.page.evaluate(_COUNTING)
    starts = ["#/", *(f"#/sessions/{each}" for each in club.sessions[: times(2, thorough=4)])]
    links, seen, showing = list(starts), set(), 0
    for link in links:
        start = max((each for each in starts if link.startswith(each)), key=len)
        kind = start, kind_of_page(link.removeprefix(start))
        if kind not in seen:
            seen.add(kind)
            director.page.evaluate("link => { location.hash = link; }", link)
            director.page.evaluate(_DRAWN)
            text = director.page.locator("main").inner_text()
            assert not director.page.locator("xmp, [x]:not(svg *)").count(), link
            assert text.strip(), link
            assert not re.search(r"undefined|NaN|\[object", text), link
            name = f"link-{len(seen)}{kind[1].replace('/', '-')}"
            director.fits(name)
            devices.errors += [f"{link}: {e}" for e in director.page.evaluate(MAIN_ACTION_FAULTS)]
            showing += "<xmp" in text
            if times(False, thorough=True):
                director.look(name)
            links += director.page.evaluate(_LINKS)
    assert showing > 40

    phone = devices.phone(address)
    cookies = club.phone.http.cookies.items()
    phone.page.context.add_cookies(
        [{"name": name, "value": value, "url": phone.page.url} for name, value in cookies]
    )
    for path in ("/", "/display"):
        phone.page.goto(path)
        phone.shows(MARKUP.format("Tea"))
        assert not phone.page.locator("xmp, [x]").count()
