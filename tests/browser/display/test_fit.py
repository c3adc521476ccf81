"""Every view of the display fills each shape of screen, with nothing overlapping or cut off."""

import pytest

from tests.browser.display import scenes
from tests.browser.display.staged_display import (
    SMALL_TELEVISION,
    TELEVISION,
    UPRIGHT,
    StagedDisplay,
)
from tests.support.effort import times

SHAPES = (SMALL_TELEVISION, TELEVISION, UPRIGHT)
TABLES = times((2, 9, 40), thorough=(2, 3, 4, 5, 7, 9, 12, 16, 23, 28, 31, 40))
JUDGED_BY_AXE = ("seats", "last-round", "two-winners")


@pytest.fixture
def display(devices, address, console):
    return StagedDisplay(devices, address)


def test_every_view_fits_rooms_of_every_size(display):
    """Usually the sizes of room take it in turns, and the small television gets only some views."""
    rooms = [scenes.scenes(each) for each in TABLES]
    faults = []
    for first_turn, shape in enumerate(SHAPES):
        display.resize(shape)
        step = times(5, thorough=1) if shape == SMALL_TELEVISION else 1
        for turn, name in enumerate(list(rooms[0])[::step], first_turn):
            for at in times([turn % len(rooms)], thorough=range(len(rooms))):
                display.show(rooms[at][name])
                case = f"{name}, {TABLES[at]} tables, {shape}"
                faults += [f"{case}: {each}" for each in display.faults]
            if shape == TELEVISION and name in times(JUDGED_BY_AXE, thorough=rooms[0]):
                display.page.emulate_media(color_scheme=("light", "dark")[turn % 2])
                display.screen.look(f"display-fit-{name}")
    assert not faults, "\n".join(faults)


def test_the_check_notices_each_kind_of_fault(display):
    display.show(scenes.scenes(4)["round-announced"])
    assert display.faults == []
    for spoiling, fault in (
        (".announcement p { font-size: 2em }", "spills"),
        (".announcement p { white-space: nowrap; overflow: hidden; width: 9em }", "clipped"),
        (".list .names { margin-left: -2em }", "overlap"),
        (".announcement p { font-size: 0.6em }", "could be larger: Would"),
        (".list li > div { font-size: 0.6em }", "could be larger: the lists"),
        (".columns { font-size: 30px !important }", "too small to read"),
    ):
        style = display.page.add_style_tag(content=spoiling)
        assert any(fault in each for each in display.faults), spoiling
        style.evaluate("style => style.remove()")


def test_a_small_room_gets_large_type_and_follows_a_resize(display):
    display.show(scenes.room(4, "finished", ranking=[scenes.ranking(7)]))
    assert display.sizes["columns"] >= 70
    display.resize(UPRIGHT)
    assert display.faults == []


def test_the_type_is_steady_as_the_timer_ticks_and_results_arrive(display):
    room = scenes.room(9, news={"countdown": scenes.countdown()}, ranking=scenes.both_ways(9))
    display.show(room)
    display.screen.look("display-round")
    before = display.sizes

    room["evening"]["news"]["countdown"]["left"] = 9 * 60
    for table in room["evening"]["progress"]["tables"]:
        table["playing"] = table["table"] == 7
    rows = room["ranking"][0]["rows"]
    rows.reverse()
    rows[0] |= {"percent": 100, "place": 1, "tied": True}
    display.show(room)
    display.screen.shows("100.00")
    assert display.sizes == before

    display.lose_the_server()
    display.screen.shows("100.00")
    assert (display.sizes, display.faults) == (before, [])
    display.screen.look("display-offline")
    display.page.reload()
    display.screen.shows("Trickbox is not answering")
    display.resize(UPRIGHT)
    assert display.faults == []


def test_a_season_s_charts_take_turns_and_fit(display):
    charts = [
        {"id": "cup", "name": "The Cwmderw Cup", "chart": scenes.chart(8, 1)},
        {"id": "plate", "name": "The Plate", "chart": scenes.chart(16, 0)},
    ]
    display.page.route("**/api/v1/knock-outs", lambda route: route.fulfill(json=charts))
    display.page.goto("/display#knock-out")
    display.screen.at("The Cwmderw Cup")
    for shape in SHAPES:
        display.resize(shape)
        assert display.faults == []
    display.turn()
    display.screen.at("The Plate")
