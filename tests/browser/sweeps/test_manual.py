"""The manual, as the service gives it."""

import pypdfium2

from tests.support.effort import times
from tests.support.paths import PROJECT

_ALL_LOADED = "[...document.images].every((each) => each.complete && each.naturalWidth)"


def test_every_page_is_listed_and_can_be_read_before_signing_in(address, devices):
    door = devices.console(address, size=(320, 568))
    with door.page.expect_popup() as popup:
        door.follow("Manual")
    manual = door.beside(popup.value)
    manual.look_at_both_sizes("manual")
    pages = manual.page.locator("main a").evaluate_all(
        "all => all.map(a => a.getAttribute('href'))"
    )
    assert sorted(pages) == sorted(f"{each.stem}.html" for each in PROJECT.glob("docs/*.md"))
    for page in pages[: times(5, thorough=len(pages))]:  # the guides come first
        manual.page.goto(f"/manual/{page}")
        assert manual.page.evaluate(_ALL_LOADED)
        manual.look_at_both_sizes(f"manual-{page.removesuffix('.html')}")


def test_the_players_card_prints_on_one_page(address, devices):
    page = devices.console(address).page
    page.goto("/manual/players.html")
    (sheet,) = pypdfium2.PdfDocument(page.pdf(format="A4"))
    assert "A flat battery" in sheet.get_textpage().get_text_range()
