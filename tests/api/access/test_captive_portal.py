"""The probes, and their answers, are in tests/system/test_network.py."""

import httpx
import pytest

from appliance.web.app import create_app
from tests.support.drivers.event_loop import run_coroutine

BOX = "http://198.51.100.1"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"


@pytest.fixture
def phone(services):
    """No socket is involved: requests go straight to the application."""
    app = create_app(services, ("0.0.0.0", 80), captive=True)
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app))
    return lambda path, headers: run_coroutine(client.get(f"{BOX}{path}", headers=headers))


@pytest.mark.parametrize(
    ("path", "leads_to"), [("/news/today?a=1", "/"), ("/director", "/director"), ("//x.test", "/")]
)
def test_any_name_leads_to_the_boxs_own_address(phone, path, leads_to):
    for agent in ("Chrome Safari/537.36", f"{IPHONE} Safari/604.1"):
        headers = {"host": "www.example.org", "user-agent": agent}
        response = phone(path, headers)
        assert response.headers["location"] == f"{BOX}{leads_to}"
        assert (response.status_code, response.headers["cache-control"]) == (302, "no-store")


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "www.apple.com", "user-agent": IPHONE},
        {"x-requested-with": "com.google.android.captiveportallogin"},
    ],
)
def test_a_sign_in_window_is_never_given_the_table_page(phone, headers):
    page = phone("/", headers).text
    assert ("Close this window" in page, "<script" in page) == (True, False)


def test_a_qr_readers_own_browser_can_score(phone):
    assert "<script" in phone("/", {"user-agent": IPHONE}).text
