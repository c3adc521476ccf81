"""Loading and analysing a session's deals, and checking results against them."""

from appliance.club.app import data_folder
from appliance.formats.deals import files, pbn_tables
from tests.support.builders import deals
from tests.support.builders.deals import SPADES, essay, load, needs_dds, shuffled, six_boards
from tests.support.drivers.room import average, change_settings, played, refusal, three_tables
from tests.support.oracles import pdfs


def hands(room):
    return room.view["hands"]


def deal(room, board):
    return room.console.get(f"{room.path}/boards/{board}/deal")


def after(room, table=1):
    return {each["board"]: each for each in room.phones[table].refresh()["seated"]["after"]}


def from_table(room, route, table=1, board=1, **more):
    return room.phones[table].send(f"/table/{route}", {"session": room.id, "board": board, **more})


def test_loading_lists_missing_boards_changes_nothing_twice_and_can_be_undone(room):
    four = {n: each for n, each in six_boards().items() if n < 5}
    loaded = load(room, four).json()
    assert loaded["warnings"] == []  # The page lists the missing boards itself.
    assert (hands(room)["boards"], hands(room)["missing"]) == ([1, 2, 3, 4], [5, 6])
    assert load(room, four).json()["id"] is None
    room.console.post(f"{room.path}/undo", loaded)
    assert hands(room)["boards"] == []


def test_a_bad_file_loads_nothing(room):
    content = deals.pbn(six_boards())
    assert "tuesday.pbn: Board 1: The ace" in refusal(
        load(room, deals.pbn({1: SPADES}).replace(b"KQJ96", b"AQJ96")), 422
    )
    twice = content + deals.pbn({3: SPADES})
    assert "Board 3 is there twice" in refusal(load(room, twice), 422)
    assert hands(room)["boards"] == []


def test_a_second_file_adds_to_the_first_or_replaces_it(room):
    load(room, {1: shuffled(1), 2: shuffled(2)}, "a.pbn")
    load(room, {3: shuffled(3)}, "b.pbn")
    load(room, {1: SPADES}, "c.pbn")
    assert (hands(room)["boards"], hands(room)["sources"]) == ([1, 3], ["b.pbn", "c.pbn"])


def test_last_weeks_file_is_noticed(room, address, console):
    load(room)
    room.finish()
    next_week = three_tables(address, console, date="2026-03-10")
    assert "already used for Tuesday Pairs of 03/03/2026" in load(next_week).json()["warnings"][0]


def test_analysis_is_stored_and_a_files_own_table_is_kept(room, club, services):
    needs_dds()
    own = f'[Board "2"][Deal "{shuffled(2)}"][DoubleDummyTricks "{"76666" * 4}"]'
    load(room, deals.pbn({1: SPADES}) + own.encode())
    assert (hands(room)["unsolved"], deal(room, 1)["makeable"]) == (1, None)
    services.double_dummy_job.poll(club)
    assert deal(room, 1)["makeable"]["N"][3] == 4
    assert deal(room, 1)["par"]["score"] == 420
    assert deal(room, 2)["makeable"]["N"] == [None, None, None, None, 1]
    with data_folder.open_for_reading(club.folder) as again:
        assert again.tonight.session.deals == club.tonight.session.deals


def test_without_dds_the_rest_works(room, club, services, monkeypatch, tmp_path):
    (tmp_path / "no_dds.py").write_text("raise SystemExit(3)")
    monkeypatch.setattr("appliance.analysis.dds.__file__", str(tmp_path / "no_dds.py"))
    load(room)
    services.double_dummy_job.poll(club)
    assert "libdds0" in room.console.get("/console/deal-sets")["analysis_problem"]
    room.enter(1, 1, 1, played("4S", "E", 10))
    assert [each["ground"] for each in hands(room)["doubts"]] == ["suit"]
    room.finish()
    assert "hands_20260303.pdf" in room.files


def test_a_doubt_is_fixed_with_one_request_or_left_until_the_result_changes(room):
    load(room)
    room.enter(1, 1, 1, played("4S", "E", 10))
    room.enter(1, 1, 2, played("4S", "W", 10))
    first, second = ({**each, "saw": each["revision"]} for each in hands(room)["doubts"])
    assert (first["reason"], first["fix_score"]) == ("East–West held only 4 of the 13 spades.", 420)
    assert "2 results may have been" in str(room.console.get(f"{room.path}/check"))
    room.console.post(f"{room.path}/results", {**first, "outcome": first["fix"]})
    room.console.post(f"{room.path}/doubts/accept", second)
    assert (hands(room)["doubts"], room.play(1, 1)["score"]) == ([], 420)
    room.rule(1, 2, played("4S", "W", 11))
    assert len(hands(room)["doubts"]) == 1


def test_the_first_table_may_enter_a_shuffled_board_afterwards(room):
    three_hands = str(SPADES).rpartition(" ")[0] + " -"
    refusal(from_table(room, "deal", deal=three_hands), 403)
    room.enter(1, 1, 1)
    assert "dealt twice" in refusal(
        from_table(room, "deal", deal=three_hands.replace("AKJ", "AKQ")), 422
    )
    from_table(room, "deal", deal=three_hands).raise_for_status()
    assert deal(room, 1)["hands"]["W"] == ["92", "AT54", "T63", "T874"]
    refusal(from_table(room, "deal", deal=str(shuffled(1))), 409)
    load(room, {3: shuffled(3)})
    room.enter(1, 1, 2)
    assert not after(room)[2]["enter_deal"]


def test_a_table_adds_its_auction_if_the_club_allows(room):
    load(room)
    room.enter(1, 1, 1)
    calls = ["1S", "2H", "4S", "Pass", "Pass", "Pass"]
    refusal(from_table(room, "auction", calls=calls), 403)
    change_settings(room.console, phones={"auctions": True})
    assert "not finished" in refusal(from_table(room, "auction", calls=calls[:-1]), 422)
    other = from_table(room, "auction", calls=["1C", *calls[1:]])
    assert "ends in 4S by South, but the result says 4S by North" in refusal(other, 409)
    from_table(room, "auction", calls=calls).raise_for_status()
    (story,) = deal(room, 1)["stories"]
    assert (story["title"], story["link"][:12]) == ("Pairs 1 and 11", "#1z1s2h4sppp")
    room.finish()
    assert f"deal_viewer.htm{story['link']}" in room.files["tr20260303.htm"].decode()
    room.reopen()
    room.rule(1, 1, played("3NT"))
    assert deal(room, 1)["stories"] == []


def test_a_files_play_is_kept_unless_it_is_illegal(room):
    assert "Trick 6 is illegal" in load(room, essay(deals.MISPRINTED)).json()["warnings"][1]
    assert deal(room, 1)["stories"] == []
    load(room, essay(deals.ESSAY_TRICKS))
    (story,) = deal(room, 1)["stories"]
    assert story["cards"][-1] == {"seat": "N", "card": "8D", "won": {"NS": 2, "EW": 4}}


def test_the_export_has_the_deals_that_were_played_with_their_scores(room):
    load(room, {**six_boards(), 7: shuffled(7)})
    room.play_out().rule(2, 1, average(50, 50))
    room.finish()
    folder = room.files
    for name in ("deals_20260303.pbn", "usebio_20260303.xml"):
        records = files.read(folder[name], name).records
        assert {each.board: each.deal for each in records} == six_boards()
    first = files.read(folder["deals_20260303.pbn"], "pbn").records[0]
    tables = {each.name: list(pbn_tables.rows_of(each)) for each in first.tags if each.rows}
    assert [list(row.values()) for row in tables["ScoreTable"]] == [
        ["1", "11", "4S", "N", "9", "", "", "50", "0.50", "3.50"],
        ["2", "13", "", "", "", "", "50%", "50%", "2", "2"],
        ["3", "12", "4S", "N", "11", "", "450", "", "3.50", "0.50"],
    ]
    assert [float(row["TotalPercentage"]) for row in tables["TotalScoreTable"]] == [
        row["percent"] for each in room.rankings for row in each["rows"]
    ]
    ((size, lines),) = pdfs.pages(folder["hands_20260303.pdf"])
    assert size == (210, 297)
    assert "A K J 8 5" in " ".join(lines)
    assert folder["tr20260303.htm"].count(b'class="diagram"') == 6
    assert b"deals_20260303.pbn" in folder["where_to_send.txt"]


def test_a_fresh_set_goes_to_a_machine_and_then_to_a_session(room, console):
    def downloaded(form):
        return console.http.get(f"/console/deal-sets/{first}/deals.{form}")

    new = {"name": 'Siân’s "night"', "boards": 6}
    first, second = (console.post("/console/deal-sets", new)["id"] for _ in range(2))
    assert first != second
    read = {
        tuple(each.deal for each in files.read(downloaded(form).content, form).records)
        for form in ("pbn", "dup", "bri", "dlm")
    }
    (dealt,) = read
    assert len(set(dealt)) == 6
    assert downloaded("pdf").headers["content-disposition"].endswith('"Sian_s_night.pdf"')
    console.post(f"{room.path}/deals/load", {"id": first})
    assert deal(room, 6)["hands"]["N"][0] == dealt[5].holding("N", "S")
    assert "Tuesday Pairs is using these deals" in refusal(downloaded("pbn"), 403)
    room.finish()
    assert downloaded("pbn").is_success
    assert "1 to 99" in refusal(console.send("/console/deal-sets", {**new, "boards": 0}), 422)

    content = downloaded("pbn").content
    for each in (second, first):
        console.post(f"/console/deal-sets/{each}/remove")
    assert "has been removed" in refusal(downloaded("pbn"), 404)
    assert "last removed" in refusal(console.send(f"/console/deal-sets/{second}/restore"), 404)
    console.post(f"/console/deal-sets/{first}/restore")
    assert downloaded("pbn").content == content
