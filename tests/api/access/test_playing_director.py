"""What is hidden from a director who is playing, and for how long.

The pairs and boards of the three-table Mitchell are listed in `tests/support/drivers/mishaps.py`.
"""

import pytest

from appliance.bridge.seats import Seat
from appliance.club.access import console_copy
from appliance.messages import Message
from appliance.model.results.entrants import EntrantOptions
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind
from appliance.model.sessions.verbs import Verb
from appliance.store.codecs import revision_json
from tests.support.builders.deals import load, shuffled
from tests.support.drivers.contests import Contested
from tests.support.drivers.mishaps import Desk
from tests.support.drivers.room import PLAYERS, Room, add_member, average, played, refusal

DEALS = {board: shuffled(board) for board in range(1, 7)}
EVERY_BOARD = [1, 2, 3, 4, 5, 6]


@pytest.fixture
def desk(room):
    """The director is in pair 1, which plays the boards in order."""
    desk = Desk(room)
    play_in(room, desk.ids[1])
    return desk


def play_in(room, pair):
    room.console.post(f"{room.path}/playing", {"pair": pair, "playing": True})


def hidden(room):
    return [each["board"] for each in room.view["boards"] if each["hidden"]]


def history(room):
    return room.console.get(f"{room.path}/history")["entries"]


def people_in(room, pair):
    return room.console.get(f"{room.path}/roster")["seats"][pair]


def seat(room, pair, people):
    for slot, person in enumerate(people):
        room.console.post(f"{room.path}/players", {"pair": pair, "slot": slot, "person": person})


def led_by(seat, board):
    """North declares, so only a card of East's fits."""
    return played(lead=str(DEALS[board].hand(seat)[0]))


def test_everything_is_hidden_until_the_pair_is_known(room):
    load(room, DEALS)
    room.play_round(1)
    play_in(room, None)
    view = room.view
    assert (view["director_plays"], view["playing"]) == (True, None)
    assert hidden(room) == view["hands"]["hidden"] == EVERY_BOARD
    play_in(room, room.pair(2, "NS"))
    assert hidden(room) == [1, 2, 5, 6]
    room.console.post(f"{room.path}/playing", {"pair": None})
    assert (room.view["director_plays"], hidden(room)) == (False, [])


def test_the_hiding_goes_with_swapped_names_and_comes_back_on_undo(desk, room):
    room.name_everybody()
    desk.play(1)
    swapped = desk.put_right("swapped", one=1, other=2)
    assert "hides what pair 2 has yet to play" in swapped["steps"][-1]
    assert (room.view["playing"], hidden(room)) == (desk.ids[2], [1, 2, 5, 6])
    room.console.post(f"{room.path}/undo", swapped["action"])
    assert (room.view["playing"], hidden(room)) == (desk.ids[1], [3, 4, 5, 6])


def test_the_hiding_follows_names_that_are_retyped_in_other_seats(desk, room):
    room.name_everybody()
    desk.play(1)
    own, others = people_in(room, desk.ids[1]), people_in(room, desk.ids[3])
    seat(room, desk.ids[1], [None, None])
    seat(room, desk.ids[3], own)
    seat(room, desk.ids[1], others)
    assert (room.view["playing"], hidden(room)) == (desk.ids[3], [1, 2, 3, 4])


def test_the_pair_is_asked_for_again_if_its_two_players_part(desk, room):
    room.name_everybody()
    desk.play(1)
    north, _ = people_in(room, desk.ids[1])
    seat(room, desk.ids[1], [None])
    seat(room, desk.ids[3], [north])
    assert (room.view["playing"], hidden(room)) == (None, EVERY_BOARD)


def test_the_hiding_follows_a_player_who_was_merged_with_a_duplicate(desk, room):
    duplicate, kept = (add_member(room.console, name) for name in PLAYERS[:2])
    seat(room, desk.ids[1], [duplicate])
    room.console.post(f"/console/members/{kept}/merge", {"duplicate": duplicate})
    seat(room, desk.ids[1], [None])
    seat(room, desk.ids[2], [kept])
    assert room.view["playing"] == desk.ids[2]


def test_the_hiding_follows_every_draw_for_seats(desk, room):
    room.name_everybody()
    own = people_in(room, desk.ids[1])
    for _ in range(5):
        room.console.post(f"{room.path}/draw", {})
        assert people_in(room, room.view["playing"]) == own


def test_a_changed_movement_keeps_the_pair_or_else_asks_again(address, console):
    room = Room(address, console, 4)
    own = room.pair(4, "EW")
    play_in(room, own)
    room.choose("mitchell-5", 5, tables=5).raise_for_status()
    assert room.view["playing"] == own
    room.choose("mitchell-3", 3, tables=3).raise_for_status()
    room.tables = 3
    room.claim_all().play_round(1)
    assert (room.view["playing"], hidden(room)) == (None, EVERY_BOARD)
    play_in(room, room.pair(1, "NS"))
    console.post(f"{room.path}/undo", room.rule(2, 3, played()).json())
    assert hidden(room) == [3, 4, 5, 6]


def test_boards_of_a_round_that_may_yet_be_added_stay_hidden(address, console):
    room = Room(address, console, 5)
    room.choose("mitchell-5", 4).raise_for_status()
    play_in(room, room.pair(1, "NS"))
    room.claim_all().play_out()
    assert hidden(room) == [9, 10]
    longer = {"trouble": "rounds", "rounds": 5}
    [offer] = console.get(f"{room.path}/mends", **longer)
    console.post(f"{room.path}/mends", {**longer, "id": offer["id"]})
    assert (room.view["playing"], hidden(room)) == (room.pair(1, "NS"), [9, 10])
    room.finish()
    assert hidden(room) == []


def test_an_averaged_board_stays_hidden_until_it_is_played_late(desk, room):
    desk.play(1, 2, 3, but=[(1, 2)])
    room.rule(1, 2, average(50, 50)).raise_for_status()
    assert hidden(room) == [2]
    assert "board 2" in refusal(room.console.http.get(f"{room.path}/export.zip"), 403)
    room.rule(1, 2, played()).raise_for_status()
    assert hidden(room) == []
    assert "tr.txt" in room.files


def test_an_entry_in_doubt_shows_nothing_until_the_directors_round_is_over(desk, room):
    load(room, DEALS)
    room.enter(1, 1, 2, led_by(Seat.EAST, 2)).raise_for_status()  # It is out of order.
    assert hidden(room) == EVERY_BOARD
    room.enter(1, 1, 1, played()).raise_for_status()
    assert hidden(room) == [3, 4, 5, 6]
    room.enter(1, 2, 3, led_by(Seat.WEST, 3)).raise_for_status()
    assert hidden(room) == [3, 4, 5, 6]
    room.rule(1, 3, played()).raise_for_status()  # With no lead, only its cards wait.
    assert (hidden(room), room.view["hands"]["hidden"]) == ([4, 5, 6], [3, 4, 5, 6])


def test_a_swiss_hides_the_cards_of_rounds_not_yet_drawn_and_draws_after_ones_own_match(
    address, console
):
    room = Contested(address, console, "swiss_pairs", 6).claim_all()
    room.do("contest/swiss", {"rounds": 3, "boards_per_round": 2})
    load(room, DEALS)
    play_in(room, room.ids[1])
    room.draw()
    room.enter(1, 1, 1).raise_for_status()
    assert "your own match" in refusal(console.http.get(f"{room.path}/contest/draw"), 403)
    room.phones[1].refresh()
    room.play_round(1, lambda table, board: played())
    assert room.view["hands"]["hidden"] == [3, 4, 5, 6]
    assert all(each["score"] for each in room.draw()["entrants"].values())
    assert hidden(room) == [3, 4]


def test_a_swiss_is_drawn_from_every_result_even_after_the_directors_bye(address, console):
    room = Contested(address, console, "swiss_pairs", 7).claim_all()
    room.do("contest/swiss", {"rounds": 3, "boards_per_round": 2})
    [resting] = next(each for each in room.draw()["meetings"] if len(each) == 1)
    room.play_round(1)
    fair = room.proposal()["meetings"]
    play_in(room, resting)
    proposed = room.proposal()
    assert proposed["meetings"] == fair
    assert not any(each["score"] for each in proposed["entrants"].values())


def test_the_afternoon_hides_the_cards_that_the_director_plays_tonight(address, console):
    deal_set = console.post("/console/deal-sets", {"name": "Tuesday", "boards": 6})["id"]
    afternoon = Room(address, console, 3, title="Afternoon Pairs")
    afternoon.choose("mitchell-3", 3).raise_for_status()
    afternoon.claim_all().play_out().finish()
    tonight = Room(address, console, 3, title="Evening Pairs", suffix="2")
    tonight.choose("mitchell-3", 3).raise_for_status()
    for each in (tonight, afternoon):  # The finished session is then the set's latest user.
        console.post(f"{each.path}/deals/load", {"id": deal_set})
    play_in(tonight, tonight.pair(1, "NS"))
    tonight.claim_all().play_round(1)

    assert hidden(afternoon) == afternoon.view["hands"]["hidden"] == [3, 4, 5, 6]
    assert "yet to play" in refusal(console.http.get(f"{afternoon.path}/boards/3/deal"), 403)
    files = [f"{afternoon.path}/{each}" for each in ("hands.pdf", "export.zip", "file", "upload")]
    files += [f"/console/deal-sets/{deal_set}/deals.pbn"]
    files += ["/console/competitions/pages/latest/players.htm"]
    for path in files:
        assert "Evening Pairs" in refusal(console.http.get(path), 403)
    assert console.get("/console/deal-sets")["sets"][0]["locked"]
    tonight.finish()
    assert {console.http.get(path).status_code for path in files} == {200}


def test_the_same_cards_are_hidden_under_another_number(room, address, console):
    load(room, DEALS)
    room.play_out().finish()
    tonight = Room(address, console, 3, suffix="2")
    tonight.choose("mitchell-3", 3).raise_for_status()
    load(
        tonight, {1: DEALS[5], 2: DEALS[2], 3: DEALS[1], **{n: shuffled(-n - 9) for n in (4, 5, 6)}}
    )
    play_in(tonight, tonight.pair(1, "NS"))
    assert hidden(room) == [1, 2, 5]
    tonight.claim_all().play_round(1)
    assert hidden(room) == [1]


def test_a_finished_session_goes_on_hiding_while_another_has_its_deals(desk, room, address):
    load(room, DEALS)
    desk.play(1)
    room.finish()
    assert hidden(room) == []
    tonight = Room(address, room.console, 3, suffix="2")
    load(tonight, DEALS)
    assert hidden(room) == [3, 4, 5, 6]
    tonight.finish()
    assert hidden(room) == []


@pytest.mark.parametrize(
    "mishap",
    [
        {"kind": "wrong_board", "entered": 5, "board": 1},
        {"kind": "wrong_set", "boards": [{"entered": 5, "board": 1}]},
    ],
    ids=lambda mishap: mishap["kind"],
)
def test_a_hidden_contract_is_moved_whole_but_not_quoted_beforehand(desk, room, mishap):
    desk.enter(1, 1, 1, "1S", "N", 7)
    desk.enter(3, 1, 5, "7C", "E", 11)
    shown = desk.put_right(round=1, table=3, **mishap)
    assert "7C" not in str(shown)
    assert shown["pairs"] == []
    moved = [e["outcome"] for e in room.console.get(f"{room.path}/plays", board=1, table=3)]
    assert played("7C", "E", 11) in moved


def test_exchanging_two_hidden_results_does_not_tell_that_they_are_equal(desk, room):
    for board in (3, 4):
        desk.enter(2, 1, board, "6H", "E", 12)
    mishap = {"kind": "wrong_board", "round": 1, "table": 2, "entered": 3, "board": 4}
    shown = desk.preview(**mishap).json()
    assert [each["after"]["text"] for each in shown["changes"]] == ["2 v 12: hidden"] * 2
    room.console.post(f"{room.path}/mishaps", {"mishap": mishap, "id": shown["id"]})
    assert history(room)[0]["undoable"]


def test_the_checks_do_not_go_by_leads_on_hidden_boards(desk, room):
    load(room, DEALS)
    for table, round, board in ((2, 1, 3), (2, 1, 4), (3, 1, 5), (3, 1, 6), (2, 2, 5)):
        room.enter(table, round, board, led_by(Seat.WEST, board)).raise_for_status()
    assert room.view["hands"]["suspect"] == []
    headings = [each["heading"] for each in room.console.get(f"{room.path}/check")]
    assert "The hidden boards have not been checked" in headings
    assert not any("deals" in each for each in headings)
    assert "No deal is in doubt" in refusal(room.console.send(f"{room.path}/deals/vouch"), 409)
    room.finish()
    assert room.view["hands"]["suspect"] == EVERY_BOARD


def test_a_files_faults_are_not_quoted(desk, room):
    content = f'[Board "1"] [Deal "{DEALS[1]}"] [Auction "N"] 4S Pass Pass Pass [Contract "3H"]'
    content += ' [Declarer "N"]'
    assert "4S" not in str(load(room, content.encode()).json()["warnings"])
    room.console.post(f"{room.path}/playing", {"pair": None})
    assert "4S" in str(load(room, content.encode()).json()["warnings"])


def test_a_backup_is_downloaded_only_once_nothing_is_hidden(desk, room):
    paths = ("/console/backups/download", "/console/backups/download/check")
    for path in paths:
        assert "Finish Tuesday Pairs first" in refusal(room.console.http.get(path), 403)
    room.play_out()
    assert {room.console.http.get(path).status_code for path in paths} == {200}


def test_an_import_waits_too_since_its_report_quotes_results(desk, room):
    for step in ("preview", "take"):
        assert "yet to play" in refusal(room.console.send(f"/console/imports/a/{step}", {}), 403)


def test_a_browser_that_follows_a_refused_link_is_given_a_page(desk, room):
    room.console.post(f"{room.path}/details", {**room.view["details"], "title": "<Cup> Pairs"})
    page = room.console.http.get(f"{room.path}/results.htm", headers={"Accept": "text/html"})
    assert (page.status_code, page.headers["content-type"][:9]) == (403, "text/html")
    assert "Finish &lt;Cup&gt; Pairs first" in page.text


def test_a_ruling_on_a_hidden_board_is_undone_from_the_history(desk, room):
    desk.enter(2, 1, 3, "6H", "E", 12)
    room.rule(2, 3, average(60, 40)).raise_for_status()
    ruling = history(room)[0]
    assert (ruling["why"], ruling["changes"]) == ("Corrected board 3 at table 2", [])
    assert ruling["undoable"]
    room.console.post(f"{room.path}/undo", {"id": ruling["id"]})
    assert [each["undoable"] for each in history(room)[:2]] == [True, False]
    room.finish()
    assert room.play(2, 3)["score"] == -1430


def test_a_session_file_with_a_playing_director_opens_on_another_trickbox(desk, room, home):
    room.name_everybody()
    room.play_out().finish()
    content = room.console.http.get(f"{room.path}/file").content
    home.upload("/console/imports/a/files", "tuesday.trickbox-session", content).raise_for_status()
    home.post("/console/imports/a/preview")
    home.post("/console/imports/a/take", {})
    assert home.get(room.path)["playing"] == desk.ids[1]


def test_a_director_recorded_only_in_a_pairs_terms_is_still_hidden_from(club, room):
    """That is all that version 0.1.0 stored."""
    own = room.pair(1, "NS")
    with club.transaction() as work:
        state = work.session_state(room.id)
        revision = state.revise(
            state.section_of(own), RecordKind.TERMS, own, EntrantOptions(directs=True)
        )
        work.record(
            room.id,
            DIRECTOR,
            Verb.DIRECTOR_PLAYS,
            Message("The director is playing in pair 1"),
            revision,
        )
    room.play_round(1)
    assert (room.view["playing"], hidden(room)) == (own, [3, 4, 5, 6])


def test_a_masked_result_cannot_be_stored(club, desk, room):
    desk.enter(2, 1, 3, "6H", "E", 12)
    [masked] = console_copy.visible_session(club, room.id).session.results
    with pytest.raises(ValueError, match="masked"):
        revision_json.encode(masked)
