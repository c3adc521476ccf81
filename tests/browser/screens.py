"""Page objects that find controls as a person does, by the words on them."""

import io
import os
import re
from contextlib import suppress
from itertools import zip_longest

import zxingcpp
from PIL import Image
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

from tests.browser import phone_variants
from tests.browser.legibility import AXE_FAULTS, LAYOUT_FAULTS
from tests.support.paths import PROJECT

AXE = PROJECT / "webclient/node_modules/axe-core/axe.min.js"
PHONES = os.environ.get("PHONES")  # Set this to "firefox" to use it in place of Chromium.
SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
STRAINS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "NT": "no trumps"}
HONOURS = {"A": "the ace", "K": "the king", "Q": "the queen", "J": "the jack"}
RISKS = {"X": "Doubled", "XX": "Redoubled"}

# This presses the one key that was found, if it is enabled, in view and not covered.
_PRESS_IF_READY = """([key, another]) => {
  if (!key || another || key.disabled || key.ariaDisabled === "true") return false;
  const { x, y, width, height } = key.getBoundingClientRect();
  if (!key.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false;
  key.click();
  return true;
}"""
_PAGE_WIDTH = "document.documentElement.scrollWidth"
_IS_STILL_LOADING = """new Promise(requestAnimationFrame)
  .then(() => Boolean(document.querySelector(".loading")))"""


def split(contract):
    return re.fullmatch(r"(\d)(NT|[CDHS])(X*)", contract).groups()


def together(*tasks):
    """Runs generators a step at a time in turn, as several tables would play."""
    for _ in zip_longest(*tasks):
        pass


class Screen:
    """A browser page, with the actions and checks that phones and consoles share."""

    layout_faults = "() => []"  # This script lists any other faults that `fits` should record.

    def __init__(self, page, shots, faults, judged):
        self.page, self._shots, self._faults, self._judged = page, shots, faults, judged
        self.taps = 0

    def beside(self, page):
        """Wraps another tab of the same device."""
        return type(self)(page, self._shots, self._faults, self._judged)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name):
        self.taps += 1
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=isinstance(name, str)).first.click()

    def fill(self, label, text):
        self.page.get_by_label(label).fill(text)

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text, use_inner_text=True)

    def rows(self, table):
        rows = self.page.locator(f"table{table} tbody tr:not(.remarks)")
        expect(rows.first).to_be_visible()
        return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.innerText))")

    def look(self, name):
        """Checks the screen for overflow and with axe-core. A fault fails the test at its end."""
        expect(self.page.locator(".loading")).to_have_count(0)
        self.fits(name)
        if name not in self._judged:
            self._judged.add(name)
            self._judge(name)

    def fits(self, name):
        """Records a fault if the page runs off the side. Saves a picture if SCREENSHOTS is set."""
        width, faults = self.page.evaluate(f"[{_PAGE_WIDTH}, ({self.layout_faults})()]")
        if width > self.page.viewport_size["width"]:
            faults.append("runs off the side")
        self._faults += [f"{name}: {each}" for each in faults]
        if self._shots and name not in self._judged:
            # The bars that stay in view belong at the top and foot of the picture's first screen.
            scrolled = self.page.evaluate("() => { const y = scrollY; scrollTo(0, 0); return y; }")
            # A toast is left over from an earlier step, unless it is what the picture is of.
            style = "" if "toast" in name else ".toast { visibility: hidden }"
            self.page.screenshot(path=self._shots / f"{name}.png", full_page=True, style=style)
            self.page.evaluate("y => scrollTo(0, y)", scrolled)

    def _judge(self, name):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        self._faults += [f"{name}: {each}" for each in self.page.evaluate(AXE_FAULTS)]

    def look_at_both_sizes(self, name):
        phone = self.page.viewport_size
        self.look(name)
        self.page.set_viewport_size({"width": 1024, "height": 768})
        self.fits(f"{name}-tablet")
        self.page.set_viewport_size(phone)


class Phone(Screen):
    """The page on a player's phone or a table's tablet."""

    tries_variants = True
    _has_entered_a_result = False

    def _judge(self, name):
        """Also checks a table's screen on the smallest phone, at 200% and in other languages."""
        super()._judge(name)
        in_chromium = self.page.context.browser.browser_type.name == "chromium"
        if self.tries_variants and in_chromium and self.page.locator("html.table").count():
            self._faults += phone_variants.faults(self.page, name, self._shots)

    def at(self, heading):
        """Waits until the main heading contains the text."""
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(heading)

    def is_a_tablet(self):
        self.tap(re.compile("^The table’s tablet"))
        return self

    def take_table(self, table):
        """Claims a table as a new tablet, without the table's card."""
        self.is_a_tablet().tap(f"Table {table}")

    def join_as(self, name, seat=None, partner=None):
        """Joins as a player whose phone has just scanned its first card."""
        self.tap(re.compile("^My own phone"))
        self.at("Who are you?")
        if seat is None:  # Somebody else has already given the name.
            return self.tap(re.compile(f"^\\w+ {name}$"))
        self.fill("Name or national number", name.split()[1])
        self.tap(re.compile(f"^{name}"))
        self.tap(re.compile(f"^{seat}"))
        if partner:
            self.tap(re.compile("Tap to choose$"))
            self.fill("Name or national number", partner.split()[1])
            self.tap(re.compile(f"^{partner}"))
        return None

    def change_language(self, code):
        """Changes the language on any screen, as choosing it in another tab would."""
        phone_variants.store(self.page, "language", code)
        self.page.locator(f"html[lang='{'en-GB' if code == 'en' else code}']").wait_for()

    def stored(self):
        """Returns everything that the page keeps in the browser, as JSON."""
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")

    def choose_player(self, seat, typed, name):
        self.at(f"Who is {seat}?")
        self.fill("Name or national number", typed)
        self.tap(re.compile(f"^{re.escape(name)}"))

    def seating(self):
        """Returns the two pair numbers and the boards still to enter."""
        self.at("Which board?")
        text = self.page.locator("main").inner_text()
        ns, ew = re.findall(r"–[SW] Pair (\d+)", text)
        return ns, ew, [int(board) for board in re.findall(r"Board (\d+)\s+Dealer", text)]

    def keys(self, board, contract=None, declarer=None, tricks=None, lead="KH"):
        """Taps in a result as far as North's confirmation, yielding at each new screen."""
        self.tap(re.compile(f"^Board {board} .*Dealer"))
        yield "contract"
        if contract is None:
            self._press("Pass")
        else:
            level, strain, risk = split(contract)
            for key in (level, STRAINS[strain], RISKS.get(risk), SEATS[declarer]):
                if key:
                    self._press(key)
            yield "lead"
            self._press(STRAINS[lead[1]])
            self._press(HONOURS.get(lead[0], lead[0]))
            yield "tricks"
            self._press(re.compile(f"^{tricks} tricks?,"))
        yield "north"

    def confirmations(self, first="North", second="East"):
        self.tap(f"{first} confirms")
        yield "east"
        self.tap(f"{second} confirms")
        self._has_entered_a_result = True

    def _press(self, name):
        """Taps a key of the keypad. After a phone's first result, a script presses it if it can.

        That takes a quarter of the processor time of a real tap.
        """
        if self._has_entered_a_result and self.button(name).evaluate_all(_PRESS_IF_READY):
            self.taps += 1
        else:
            self.tap(name)

    def enter(self, *result):
        """Enters a result and confirms it for both sides, the device's own side first."""
        together(self.keys(*result))
        self.at("is this right?")
        first = self.page.get_by_role("heading", level=1).inner_text().partition(",")[0]
        together(self.confirmations(first, "East" if first == "North" else "North"))


class Console(Screen):
    """The director's console in a browser."""

    layout_faults = LAYOUT_FAULTS
    other_sizes = ((360, 640), (768, 1024), (1440, 900))

    def tap(self, name):
        self.taps += 1
        self._reach("button", name).click()

    def follow(self, name):
        self._reach("link", name).first.click()

    def _reach(self, role, name):
        """Returns a control, after opening any menu that it is in."""
        page, wanted = self.page, {"name": name, "exact": isinstance(name, str)}
        showing = page.get_by_role(role, **wanted)
        tucked = page.get_by_role(role, include_hidden=True, **wanted)
        in_sheet = page.locator(".sidebar").locator(tucked)
        in_menu = page.locator(".menu-items").locator(tucked)
        showing.or_(in_sheet).or_(in_menu).first.wait_for(state="attached")
        # The tab bar changes as a session loads, so the sheet is the sure way to the main places.
        if isinstance(name, str) and in_sheet.count() and not in_sheet.first.is_visible():
            self.taps += 1
            self.button("Menu").click()
            return in_sheet
        if not showing.count() and in_menu.count():
            self.taps += 1
            # The menu can go as its screen loads: an empty list has the same link as a button.
            with suppress(PlaywrightTimeoutError):
                page.locator(".menu", has=tucked).first.locator("> button").click(timeout=10_000)
        return showing

    def _judge(self, name):
        """Also checks the layout as on a phone, a tablet and a laptop."""
        super()._judge(name)
        page, size = self.page, self.page.viewport_size
        for width, height in self.other_sizes:
            page.set_viewport_size({"width": width, "height": height})
            if page.evaluate(_IS_STILL_LOADING):
                expect(page.locator(".loading")).to_have_count(0)
            self.fits(f"{name}-{width}")
        page.set_viewport_size(size)
        page.evaluate("new Promise(requestAnimationFrame)")

    def choose(self, group, option):
        self.taps += 1
        within = self.page.get_by_role("group", name=group, exact=True)
        within.get_by_role("radio", name=option, exact=isinstance(option, str)).check()

    def select(self, label, option):
        self.page.get_by_label(label, exact=True).select_option(label=option)

    def sign_in(self, pin):
        self.fill("PIN", pin)
        self.tap("Sign in")
        return self

    def scan_table_cards(self):
        """Opens the table cards, and returns the text of each one's QR code."""
        with self.page.expect_popup() as opened:
            self.follow("table card")
        with opened.value as cards:
            cards.wait_for_load_state()
            photos = [card.screenshot() for card in cards.locator(".card").all()]
        return [zxingcpp.read_barcodes(Image.open(io.BytesIO(each)))[0].text for each in photos]

    def open_result(self, table, round, row):
        self.follow("Room")
        self.follow(re.compile(f"^Table {table}, round {round}:"))
        self.page.locator("table.lines td:nth-child(2) a").nth(row).click()
        self.shows("What happened?")

    def set_contract(self, contract, declarer, tricks):
        level, strain, risk = split(contract)
        self.choose("Level", level)
        self.choose("Suit", STRAINS[strain])
        self.choose("Doubled?", RISKS.get(risk, "No"))
        self.choose("Declarer", SEATS[declarer])
        self.choose("Declarer’s tricks", re.compile(f"^{tricks} "))
