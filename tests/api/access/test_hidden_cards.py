"""Nobody is given a card of a board too early, by any route."""

import re
from contextlib import closing

import pytest

from appliance.bridge import links
from appliance.bridge.deals import SPADES_FIRST
from appliance.bridge.records import Record
from appliance.bridge.seats import Seat
from appliance.cli.simulation.http_clients import Browser
from appliance.web.app import describe_app
from tests.support.builders.deals import load, shuffled
from tests.support.drivers.room import average, change_settings, played, refusal, three_tables
from tests.support.oracles import pdfs
from tests.support.oracles.saved_pages import unpacked

DEALS = {board: shuffled(100 + board) for board in range(1, 7)}
ROUTES = [
    path.removeprefix("/api/v1")
    for path, methods in describe_app().openapi()["paths"].items()
    if "get" in methods and not path.endswith("/changes")  # which only ever says "changed"
]


def shown_in(text):
    """The boards of which it has a long suit, however it is spaced, or a link."""
    plain = re.sub(r"\b10\b", "T", text).replace(" ", "")
    return {
        board
        for board, deal in DEALS.items()
        if links.write(Record.for_board(board, deal))[-52:] in plain
        or deal.holders in plain
        or all(
            max((deal.holding(seat, suit) for suit in SPADES_FIRST), key=len) in plain
            for seat in Seat
        )
    }


def everything(browser, room):
    """The boards that any GET shows, asked about every board."""
    found, pair = set(), room.pair(1, "NS")
    for route in ROUTES:
        known = {"session": room.id, "pair": pair, "slot": 0, "kind": "html"}
        for board in (
            DEALS if re.search("deal$|traveller$|explanation|plays|history", route) else [1]
        ):
            values = {**known, "board": board}
            path = re.sub(r"\{(\w+)\}", lambda name, v=values: str(v.get(name[1], 1)), route)
            answer = browser.http.get(path, params=values)
            assert answer.status_code < 500, path
            found |= shown_in(unpacked(answer.text))
    return found


def in_files(room):
    texts = [
        " ".join(line for _, lines in pdfs.pages(content) for line in lines)
        if name.endswith(".pdf")
        else unpacked(content).decode("latin-1")
        for name, content in room.files.items()
    ]
    return [each for each in map(shown_in, texts) if each]


def lead(board, declarer="N", fits=True):
    leader = Seat(declarer).after(1 if fits else 3)
    return played("1NT", declarer, 7, str(DEALS[board].hand(leader)[0]))


def sees(room, table=1):
    phone = room.phones[table]
    asked = (phone.http.get("/table/deal", params={"session": room.id, "board": b}) for b in DEALS)
    return shown_in(" ".join(each.text for each in asked))


@pytest.fixture
def room(room):
    load(room, DEALS).raise_for_status()
    return room


def test_no_route_gives_a_table_the_display_or_a_stranger_a_card_too_early(room, address):
    assert everything(room.console, room) == set(DEALS)  # so the search can find them
    phone = room.phones[1]
    with closing(Browser(address)) as stranger:
        room.enter(2, 1, 3, lead(3))
        assert everything(phone, room) == set()
        room.enter(1, 1, 1, lead(1))
        assert everything(phone, room) == {1}
        assert everything(stranger, room) == set()
        phone.move_on(2)
        assert sees(room) == set()
        assert everything(stranger, room) == set()
        room.finish()
        assert everything(stranger, room) == {1, 3}
        assert sees(room) == {1, 3}  # nobody played the others


def test_an_average_a_held_round_or_the_clubs_setting_shows_nothing(room):
    room.rule(1, 1, average(50, 50))
    assert sees(room) == set()
    change_settings(room.console, phones={"hold": "always"})
    room.enter(2, 1, 3, lead(3, fits=False))
    (after,) = room.phones[2].refresh()["seated"]["after"]
    assert sees(room, 2) == set()
    assert (after["warning"], after["traveller"], after["diagram"]) == (None, False, False)
    room.enter(2, 1, 4, lead(4))
    assert sees(room, 2) == {3, 4}
    change_settings(room.console, phones={"hands": False})
    assert sees(room, 2) == set()


def test_a_phone_left_behind_or_an_erased_result_closes_the_cards(room):
    room.play_round(1, lambda table, board: lead(board))
    assert sees(room) == {1, 2}
    room.rule(1, 2, None)
    assert sees(room) == {1}
    room.enter(2, 2, 5)  # by the pair that has just left table 1
    assert sees(room) == set()


def test_a_lead_that_fails_may_mean_the_wrong_board_so_its_cards_wait(room):
    room.enter(1, 1, 1, lead(1, fits=False))
    assert sees(room) == set()
    room.enter(1, 1, 2, lead(2))
    assert sees(room) == {1, 2}


def test_a_playing_director_sees_only_the_boards_already_played(room):
    room.console.post(f"{room.path}/playing", {"pair": room.pair(1, "NS")})
    room.enter(1, 1, 1, lead(1))
    room.enter(2, 1, 3, lead(3, fits=False))
    assert everything(room.console, room) == {1}
    assert room.view["hands"]["doubts"] == []
    guess = room.console.send(f"{room.path}/boards/3/deal", {"deal": str(DEALS[3])})
    assert "yet to play board 3" in refusal(guess, 403)


def test_no_file_holds_a_deal_until_the_session_has_closed_and_released_it(room):
    def published():
        page = room.console.http.get(f"{room.path}/results.htm").text
        pdf = room.console.http.get(f"{room.path}/hands.pdf")
        assert bool(shown_in(page)) == pdf.is_success == bool(in_files(room))
        return in_files(room)

    room.play_out()
    assert published() == []
    room.finish()
    assert published() == [set(DEALS)] * 4  # USEBIO, PBN, PDF and the report
    room.console.post(f"{room.path}/deals/withhold", {"withheld": True})
    assert (published(), sees(room)) == ([], set())
    assert b"being withheld" in room.files["where_to_send.txt"]


def test_an_ecats_session_withholds_its_deals_until_it_is_told(room, address, console):
    room.finish()
    heat = three_tables(address, console, date="2026-03-10", ecats_session=9999)
    load(heat, DEALS)
    heat.play_out().finish()
    assert (heat.view["hands"]["undecided"], in_files(heat)) == (True, [])
    console.post(f"{heat.path}/deals/withhold", {"withheld": False})
    assert (heat.view["hands"]["undecided"], len(in_files(heat))) == (False, 4)
