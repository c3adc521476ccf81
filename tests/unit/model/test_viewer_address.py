"""The address of the deal viewer on a club's website."""

import pytest

from appliance.errors import InvalidError
from appliance.model.sessions.session import ClubDetails
from appliance.model.settings.settings import Settings
from appliance.model.settings.viewer_address import checked_viewer_folder, viewer_address


@pytest.mark.parametrize("ending", ["", "/", "// ", "/deal_viewer.htm"])
def test_a_folder_gives_the_viewers_address(ending):
    folder = checked_viewer_folder(f" https://example.org/our-club{ending}")
    address = viewer_address(Settings(viewer_folder=folder))
    assert address == "https://example.org/our-club/deal_viewer.htm"


def test_a_public_site_may_have_a_local_word_in_its_name():
    assert checked_viewer_folder("https://local.example.org/a.lan/")


def test_a_bridgewebs_code_is_not_enough():
    assert checked_viewer_folder("  ") == ""
    assert viewer_address(Settings(ClubDetails(bridgewebs_code="cwmderw"))) is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("example.org/club", "must start with"),
        ("javascript:alert(1)", "must start with"),
        ("ftp://example.org/", "must start with"),
        ("https://example.org/index.html", "address of a page"),
        ("https://example.org/cgi-bin/bw.cgi?club=x", "address of a page"),
        ("https://example.org/#deals", "address of a page"),
        ("https://", "not a website’s address"),
        ("http://localhost:8077/", "not a website’s address"),
        ("http://198.51.100.1/", "cannot be opened from home"),
        ("http://127.0.0.1:8077/", "cannot be opened from home"),
        ("http://127.1/", "cannot be opened from home"),
        ("http://192.168.1.20/bridge/", "cannot be opened from home"),
        ("http://Trickbox.LOCAL/", "cannot be opened from home"),
        ("http://nas.home.arpa/", "cannot be opened from home"),
        ("https://ann:secret@example.org/", "not a website’s address"),
        ('https://example.org/"><b>', "not a website’s address"),
        ("https://example.org/our club", "not a website’s address"),
        ("https://example.org/" + "a" * 200, "at most 200"),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidError, match=cause) as refusal:
        checked_viewer_folder(typed)
    assert refusal.value.field == "viewer_folder"
