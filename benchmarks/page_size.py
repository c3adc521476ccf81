"""What a phone downloads, from scanning a card to seeing its boards."""

from playwright.sync_api import sync_playwright

from tools.chromium import program

_TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize || 0), 0)"


def first_load(link: str) -> int:
    """Bytes, with headers and JSON. The table is left free again."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=program(), args=["--no-proxy-server"]
        ).new_page()
        page.goto(link)
        page.get_by_text("Move on without finishing").wait_for()
        page.wait_for_timeout(500)
        size: int = page.evaluate(_TRANSFERRED)
        page.get_by_role("button", name="Menu").click()
        page.get_by_text("This is not table").click()
        page.get_by_text("Which table are you at?").wait_for()
    return size
