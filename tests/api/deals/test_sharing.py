"""What a table and the console are given for sharing a deal."""

from tests.support.builders.deals import load
from tests.support.drivers.room import played, refusal, three_tables
from tests.support.drivers.sharing import SITE, give_website

FOUR_SPADES = {"kind": "played", "contract": "4S", "declarer": "N", "tricks": 10, "lead": "KH"}


def after_board_one(room):
    load(room)
    room.enter(1, 1, 1, played("4S", "N", 10, "KH")).raise_for_status()
    return room


def deal(room):
    asked = {"session": room.id, "board": 1}
    return room.phones[1].http.get("/table/deal/sharing", params=asked).raise_for_status().json()


def qr_code(room, link=f"{SITE}#1z", board=1):
    asked = {"session": room.id, "board": board, "link": link}
    return room.phones[1].http.get("/table/deal/qr-code", params=asked)


def test_a_table_and_the_console_get_the_contract_and_the_clubs_site_as_it_is_today(room):
    assert (deal(after_board_one(room))["played"], deal(room)["site"]) == (FOUR_SPADES, None)
    give_website(room.console)
    shown = room.console.get(f"{room.path}/boards/1/deal")
    assert shown["tables"] == [{"title": "Pairs 1 and 11", "played": FOUR_SPADES, "story": None}]
    assert shown["site"] == deal(room)["site"] == SITE


def test_a_qr_code_is_drawn_only_for_a_web_link_to_a_board_that_was_earned(room):
    assert qr_code(after_board_one(room)).headers["content-type"] == "image/svg+xml"
    assert qr_code(room, SITE.ljust(2000, "z")).is_success
    assert "cannot see the cards" in refusal(qr_code(room, board=2), 403)
    for link in ("", "javascript:1", "https://é", SITE.ljust(2001, "z")):
        assert qr_code(room, link).status_code == 422


def test_an_ecats_heat_cannot_be_shared_until_it_is_released(address, console):
    room = after_board_one(three_tables(address, console, ecats_session=1234))
    assert not deal(room)["may_share"]
    assert "until they are released" in refusal(qr_code(room), 403)
    console.post(f"{room.path}/deals/withhold", {"withheld": False})
    assert deal(room)["may_share"]
    assert qr_code(room).is_success


def test_a_bad_address_is_refused_beside_its_field(console):
    settings = {**console.get("/console/settings")["settings"], "viewer_folder": "data:text/html,"}
    refused = console.send("/console/settings", {"settings": settings})
    assert "must start with https://" in refusal(refused, 422)
    assert refused.json()["field"] == "viewer_folder"
