"""The club's logo, and what the settings keep through a reload."""

from playwright.sync_api import expect

from tests.support.builders.pictures import saved, two_colours
from tests.support.drivers.room import PIN


def choose(director, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    director.page.locator("input[type=file]").set_input_files(file)


def test_a_logo_is_chosen_removed_and_brought_back_beside_what_is_typed(devices, address, console):
    director = devices.console(address).sign_in(PIN)
    director.follow("Settings")
    director.fill("Town", "Cwmderw")
    choose(director, "minutes.pdf", b"%PDF-1.4")
    director.shows("Trickbox cannot read minutes.pdf as a picture.")
    choose(director, "crest.png", saved(two_colours()))
    preview = director.page.get_by_role("img", name="The club’s logo")
    expect(preview).to_have_js_property("naturalWidth", 200)
    director.look("settings-logo")
    director.tap("Remove the logo")
    director.shows("The club has none yet.")
    director.tap("Undo")
    expect(preview).to_be_visible()
    director.page.reload()
    expect(director.page.get_by_label("Town")).to_have_value("Cwmderw")

    director.follow("Uploads")
    director.fill("Upload password", "hunter2")
    director.fill("Club code", "cwmderw")
    stored = director.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert ("cwmderw" in stored, "hunter2" in stored) == (True, False)
