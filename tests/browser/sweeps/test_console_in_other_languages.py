"""Every console page that links lead to, in another language: nothing English, nothing cut off."""

import re

import pytest

from appliance.locale.catalogues import language_codes
from appliance.locale.pseudo_language import PSEUDO
from tests.browser.sweeps.console_crawl import every_kind_of_page
from tests.support.drivers.busy_club import furnish
from tests.support.drivers.room import PIN
from tests.support.effort import times

# This lists every text and label, even in a closed menu. It leaves out what is marked as being in
# another language, and what is to be typed.
_TEXTS = """() => [...document.querySelectorAll("#app *:not(#app [lang], #app [lang] *, kbd)")]
  .flatMap((each) => [
    ...[...each.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)),
  ]).filter(Boolean)"""
_NAMES = (
    "Trickbox|Bridgewebs|ECATS|KBS|PBN|PDF|DUP|BRI|DLM|English( Bridge Union)?",
    "Cymraeg|Deutsch|Español|Français|Nederlands",
    r"\S*(example\.org|trickbox\.test|\.trickbox-session|\.pbn|\.txt)\S*|^moves$",
    r"^[A-Z][a-z]+/[A-Z].*|UTC",  # These are time zones.
    # These come from the files that the club imported.
    "Penhale|Quayle|Rudd|Sayce|Tuesday Pairs|Three teams|Three-table Mitchell, switched .*",
)
_FIGURE_WITH_A_POINT = r"\W*\d+\.\d\d?\W*"  # The pseudo-language has a decimal comma.


@pytest.mark.parametrize(
    "code", times([PSEUDO.code], thorough=[PSEUDO.code, *language_codes()[1:]])
)
def test_no_page_has_english_left_or_words_cut_off(address, console, devices, code):
    club = furnish(address, console, typed=PSEUDO.template)
    director = devices.console(address, size=(360, 640)).sign_in(PIN)
    director.shows("Results")
    director.page.evaluate(f"document.cookie = 'trickbox_language={code}'")
    director.page.reload()
    english, pages = {}, 0
    for link, name in every_kind_of_page(director, club.sessions[: times(2, thorough=4)]):
        pages += 1
        director.fits(f"{code}-{name}")
        for text in director.page.evaluate(_TEXTS) if code == PSEUDO.code else ():
            has_english = re.search("[A-Za-z]{2}", re.sub("|".join(_NAMES), "", text))
            if has_english or re.fullmatch(_FIGURE_WITH_A_POINT, text):
                english.setdefault(text, link)
    assert pages > 100
    assert [f"{text} ({link})" for text, link in english.items()] == []
