"""A phone's own text size, high contrast and four-colour pack."""

import re

from playwright.sync_api import expect

from tests.browser.legibility import FAULTS, KEY_PLACES
from tests.browser.own_phones import legible
from tests.browser.phone_variants import store

BLACK, WHITE = "rgb(0, 0, 0)", "rgb(255, 255, 255)"
SUIT_COLOURS = "suits => suits.map((suit) => getComputedStyle(suit).color)"


def choose(phone, *choices):
    phone.tap("Menu")
    phone.page.get_by_role("main").get_by_role("button", name="Language and text size").click()
    for choice in choices:
        phone.tap(choice)
        expect(phone.button(choice)).to_have_attribute("aria-pressed", "true")
        expect(phone.button(choice)).to_be_in_viewport(ratio=0.99)
    phone.look("preferences")
    phone.tap("Back")
    phone.at("Menu")
    phone.tap("Back")


def test_the_choices_are_remembered_and_no_key_moves_at_200_percent(hall):
    phone = hall.phone(1, "NS")
    page = phone.page
    choose(phone, "200%", "White on black", "Four colours")
    page.reload()
    phone.at("Which board?")
    expect(page.locator("html")).to_have_css("font-size", "36px")
    expect(page.locator("html")).to_have_css("background-color", BLACK)

    frames = []
    phone.tap(re.compile("^Board 1 "))
    for step, heading, keys in (
        ("contract", "Contract", ["4", "spades", "Redoubled", "West"]),
        ("lead", "Lead", ["hearts", "the king"]),
        ("tricks", "Tricks", [re.compile("^9 tricks")]),
        ("first-side", "North, is this right?", ["North confirms"]),
        ("second-side", "East, is this right?", ["East confirms"]),
    ):
        phone.at(heading)
        places = page.evaluate(KEY_PLACES, "button")
        assert all(right <= 320 and bottom <= 568 for _, _, right, bottom in places), step
        frames.append(page.evaluate(KEY_PLACES, ".call, footer > *"))
        for key in keys[:-1]:
            phone.tap(key)
            assert page.evaluate(KEY_PLACES, "button") == places, key
        legible(phone, f"entry-{step}", fits=True)
        phone.tap(keys[-1])
    assert all(each == frames[0] for each in frames)
    phone.at("Board 1 is saved")
    phone.look("entry-saved")
    assert page.evaluate("scrollTo(0, 40), scrollY") == 40
    phone.tap("Next")
    phone.at("Which board?")
    assert page.evaluate("scrollY") == 0


def test_the_welsh_keys_for_declarer_are_never_the_lookalike_letters(hall):
    phone = hall.phone(1, "NS")
    next(phone.keys(1))
    phone.change_language("cy")
    for scale in (1, 2):
        store(phone.page, "appearance", {"textScale": scale})
        shown = [phone.button(e).inner_text() for e in ("Gogledd", "Dwyrain", "De", "Gorllewin")]
        assert shown == ["Gog", "Dwyr", "De", "Gorll"]
        phone.fits(f"welsh-declarers-{scale}00")


def test_four_suits_have_four_strong_colours_on_every_background(hall):
    phone = hall.phone(1, "NS")
    page, suits = phone.page, phone.page.locator(".keypad .keys .suit")
    choose(phone, "Four colours")
    next(phone.keys(1))
    for scheme, contrast, paper in (
        ("light", "no-preference", "rgb(246, 244, 238)"),
        ("dark", "no-preference", "rgb(17, 23, 20)"),
        ("light", "more", WHITE),
        ("dark", "more", BLACK),
    ):
        page.emulate_media(color_scheme=scheme, contrast=contrast)
        expect(page.locator("html")).to_have_css("background-color", paper)
        assert len(set(suits.evaluate_all(SUIT_COLOURS))) == 4
        assert page.evaluate(FAULTS) == []
        phone.fits(f"four-colours-{scheme}-{contrast}")

    phone.tap("Back")
    choose(phone, "Two colours", "Usual colours")
    next(phone.keys(1))
    expect(page.locator("html")).to_have_css("background-color", "rgb(17, 23, 20)")
    assert len(set(suits.evaluate_all(SUIT_COLOURS))) == 2


def test_reduced_motion_stops_animations_but_not_the_guard_against_double_taps(hall):
    phone = hall.scan(1, reduced_motion="reduce")
    phone.page.add_style_tag(content="h1 { animation: settle 9s }")
    phone.page.evaluate("window.neverSettles = true")
    phone.tap(re.compile("^My own phone"))
    phone.at("Who are you?")
    expect(phone.page.locator("h1")).to_have_css("animation-name", "none")
    expect(phone.page.locator(".just-tapped")).to_have_css("animation-name", "settle")


def test_the_size_does_not_multiply_with_the_browsers_own(hall):
    phone = hall.scan(1)
    page = phone.page
    phone.tap("Language and text size")
    phone.tap("200%")
    tools = page.context.new_cdp_session(page)
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    page.reload()
    expect(phone.button("200%")).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_css("font-size", "36px")
    phone.tap("100%")
    expect(page.locator("html")).to_have_css("font-size", "27px")
