"""What every form on the console does: it keeps what was typed, and acts once on a double tap."""

from playwright.sync_api import expect

from tests.support.drivers.room import PIN


def stored_drafts(director):
    return director.page.evaluate("JSON.stringify(sessionStorage)")


def test_typed_text_outlasts_a_reload_and_another_tab_until_it_is_saved(room, address, devices):
    director = devices.console(address).sign_in(PIN)
    director.follow("Details")
    director.fill("Director’s name", "Nesta Quarrie")
    director.page.reload()
    typed = director.page.get_by_label("Director’s name")
    expect(typed).to_have_value("Nesta Quarrie")
    director.follow("Ranking")
    director.lacks("It has not been saved.")
    director.follow("Details")
    director.shows("This is what you typed earlier. It has not been saved.")
    director.look("draft-restored")

    # The draft began before this change, and must not undo it.
    room.console.post(f"{room.path}/details", room.view["details"] | {"scorer": "Ifor Tudway"})
    director.page.reload()
    director.tap("Save")
    director.shows("Details saved.")
    details = room.view["details"]
    assert (details["director"], details["scorer"]) == ("Nesta Quarrie", "Ifor Tudway")
    assert stored_drafts(director) == "{}"

    for leave in (lambda: director.follow("Cancel"), lambda: discard(director)):
        director.follow("Details")
        director.fill("Director’s name", "A slip")
        leave()
        director.follow("Details")
        expect(typed).to_have_value("Nesta Quarrie")
        director.lacks("It has not been saved.")

    director.fill("Director’s name", "A slip")
    director.page.context.clear_cookies()
    director.page.reload()
    director.shows("Director’s console")
    director.page.wait_for_function("() => !sessionStorage.length")


def discard(director):
    director.page.reload()
    director.tap("Discard it")


def test_a_double_tap_starts_one_session_and_touches_nothing_on_the_next_screen(
    console, address, devices
):
    director = devices.console(address, size=(360, 560)).sign_in(PIN)
    director.tap("Start the session")
    tables = director.page.get_by_role("group", name="How many full tables?")
    expect(tables).to_contain_text("Choose the number of tables.")
    director.choose("How many full tables?", "4")
    director.page.evaluate("window.neverSettles = true; scrollTo(0, 0)")
    start = director.button("Start the session").bounding_box()
    spot = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2
    director.page.mouse.dblclick(*spot)
    accept = director.button("Use this movement")
    expect(accept).to_be_in_viewport()
    assert accept.bounding_box()["y"] < spot[1] < accept.bounding_box()["y"] + start["height"]
    director.page.mouse.click(*spot)

    director.page.reload()
    expect(accept).to_be_visible()
    (session,) = console.get("/console/sessions")
    assert console.get(f"/console/sessions/{session['id']}")["sections"][0]["movement"] is None
