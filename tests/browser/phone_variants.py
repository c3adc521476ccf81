"""Judges the screen that a phone is showing at both ends of its text sizes, and in other languages.

The pseudo-language is always tried. LANGUAGES=cy,de or LANGUAGES=all adds real ones.
"""

import os
import re
import time
from functools import cache

from appliance.locale.catalogues import FOLDER
from appliance.locale.pseudo_language import PSEUDO
from tests.browser.legibility import CRAMPED, KEY_PLACES, WORDING
from tests.support.effort import times

LANGUAGES = os.environ.get("LANGUAGES", times("", thorough="all"))
SMALL_PHONE = {"width": 320, "height": 568}
ENTRY_KEYS = ".has-keypad .call, .keypad button, .has-keypad footer button"
MAY_BREAK = r"@|\w\.\w"  # These are addresses.
# These are never translated: the tests' titles and notes, other programs' names, and signs.
USERS_WORDS = re.compile(
    r"Bridge Club|\w+day Pairs|The Llanfair|<b>slow</b> play|Raffle .* on sale"
    "|Trickbox|BBO|Bridge Solver|XX|xx"
)
# A refusal that is already on the screen stays in the language in which it came.
KEPT_REFUSAL = re.compile(
    r"Board \d+ was not scored: |That auction ends in |Another device has the record of board"
)
PSEUDO_LETTERS = re.compile("[ḇðƒĝĥĵķĺṃþǫŕšţʋ]")

_STORE = """([name, value]) => {
  const key = `trickbox.1.${name}`;
  localStorage.setItem(key, JSON.stringify(value));
  dispatchEvent(new StorageEvent("storage", { key }));
}"""
_APPEARANCE = """() => JSON.parse(localStorage["trickbox.1.appearance"] ?? '{"textScale": 1}')"""
_CATALOGUE = "JSON.parse(document.getElementById('catalogue').textContent)"

# This changes the language, waits for the requests that follow, and says whether it worked. A test
# may be holding a request back for ever, so each wait has a limit.
_CHANGE_LANGUAGE = f"""async (code) => {{
  const usual = window.fetch, replies = [], pause = (ms) => new Promise((f) => setTimeout(f, ms));
  let isOffline = false;
  window.fetch = (...request) => {{
    const reply = usual(...request);
    replies.push(reply.then((each) => each.clone().text()).catch(() => (isOffline = true)));
    return reply;
  }};
  ({_STORE})(["language", code]);
  const hasChanged = () => document.documentElement.lang.replace("-GB", "") === code;
  for (let n = 0; n < 900 && !hasChanged() && !isOffline; n++) await pause(10);
  while (replies.length) {{
    await Promise.race([Promise.all(replies.splice(0)), pause(5000)]);
    await new Promise(requestAnimationFrame);
    await pause(10);
  }}
  window.fetch = usual;
  return hasChanged();
}}"""

# This lists the cells that neither start nor end where their column's heading does.
_STRAY_CELLS = """() => [...document.querySelectorAll("#app thead")].flatMap((head) => {
  const byColumn = (row) => [...row.cells].flatMap((cell) => Array(cell.colSpan).fill(cell));
  const headings = byColumn(head.rows[0]);
  const isStray = (cell, column) => {
    const heading = headings[column];
    if (!heading || cell.colSpan > 1 || !cell.textContent || !cell.checkVisibility()) return false;
    const [own, above] = [cell, heading].map((each) => each.getBoundingClientRect());
    if (heading.colSpan > 1) return own.right <= above.left || own.left >= above.right;
    return Math.abs(own.left - above.left) > 2 && Math.abs(own.right - above.right) > 2;
  };
  return [...head.parentElement.rows].flatMap((row) => byColumn(row).filter(isStray));
}).slice(0, 3).map((cell) => `not under its heading: ${cell.textContent}`)"""


def store(page, name, value):
    """Changes one of the device's preferences, as choosing it in another tab would."""
    page.evaluate(_STORE, [name, value])


def faults(page, name, shots):
    """Returns the screen's faults, and leaves it as it was. Offline, its language cannot change."""
    size, appearance = page.viewport_size, page.evaluate(_APPEARANCE)
    own = page.evaluate("document.documentElement.lang").removesuffix("-GB")
    page.set_viewport_size(SMALL_PHONE)
    found, places, shown = [], {}, own
    for code in dict.fromkeys([own, *_real_languages(page), PSEUDO.code]):
        if code != own and not page.evaluate(_CHANGE_LANGUAGE, code):
            break
        shown = code
        if code == PSEUDO.code:
            found += [f"{name}: English left: {each}" for each in _lasting(page, _plain_english)]
        for scale in (1, 2):
            variant = f"{name}-{code}-{scale}00"
            store(page, "appearance", appearance | {"textScale": scale})
            assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{18 * scale}px"
            keys = page.evaluate(KEY_PLACES, ENTRY_KEYS)
            layout = page.evaluate(CRAMPED, MAY_BREAK) + _keypad_faults(page, keys)
            layout += page.evaluate(_STRAY_CELLS)
            if keys != places.setdefault(scale, keys):
                layout.append("the keys move with the language")
            found += [f"{variant}: {each}" for each in layout]
            if shots:
                page.screenshot(path=shots / f"{variant}.png", full_page=True)
    store(page, "appearance", appearance)
    page.set_viewport_size(size)
    if shown != own:
        assert page.evaluate(_CHANGE_LANGUAGE, own), name
    if own not in (shown, PSEUDO.code):
        found += [f"{name}: not changed back: {each}" for each in _lasting(page, _pseudo_words)]
    return found


def _real_languages(page):
    if LANGUAGES == "all":
        return list(page.evaluate(_CATALOGUE)["languages"])
    return re.findall(r"[\w-]+", LANGUAGES)


def _keypad_faults(page, keys):
    scrolls = "[...document.querySelectorAll('.keypad')].some(e => e.scrollHeight > e.clientHeight)"
    return ["the keypad scrolls"] if keys and page.evaluate(scrolls) else []


def _lasting(page, find):
    """Returns what `find` still finds once the server's words have had time to come."""
    deadline = time.monotonic() + 1
    while (found := find(page.evaluate(WORDING))) and time.monotonic() < deadline:
        page.wait_for_timeout(50)
    return found


def _plain_english(wording):
    """Returns the texts that have a plain word, other than a name or what a test has typed."""

    def is_english(word):
        return not word.istitle() or word.lower() in _common_words()

    def plain_words(text):
        return re.findall(r"\b[A-Za-z]{2,}\b", USERS_WORDS.sub("", text))

    wording = [text for text in wording if not KEPT_REFUSAL.match(text)]
    return sorted({text for text in wording if any(map(is_english, plain_words(text)))})


@cache
def _common_words():
    """Returns words that are not names: the seats, and all that a message has in lower case."""
    catalogues = "".join(each.read_text("utf-8") for each in (FOLDER / "cy").glob("*.po"))
    english = " ".join(re.findall(r"^msgid (.*?)^msgstr", catalogues, re.MULTILINE | re.DOTALL))
    return {"north", "east", "south", "west", *re.findall(r"(?<= )[a-z]+(?=[ ,.])", english)}


def _pseudo_words(wording):
    return [text for text in wording if PSEUDO_LETTERS.search(text)]
