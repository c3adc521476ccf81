"""Listing, importing, editing and printing the movements in the library."""

import pytest

from tests.support.drivers.room import Room, change_settings, refusal
from tests.support.oracles.pdfs import pages
from tests.support.paths import INPUTS

LIBRARY = "/console/movements"
EBUSCORE = (INPUTS / "ebuscore_two_movements.txt").read_bytes()
A4, A6 = (210, 297), (105, 148)
CARDS = {
    "name": "Our <b>old</b> cards",
    "boards_per_round": 2,
    "tables": [
        [["1", "2", "1-2"], ["1", "3", "3"], ["1", "4", "5–6"]],
        [["3", "4", "1"], ["4", "2", " 3 - 4"], ["2", "3", "5"]],
    ],
}


def bring(console, content, **query):
    headers = {"Idempotency-Key": str(query) + str(len(own(console)))}
    query["name"] = "mine.txt"
    return console.http.post(f"{LIBRARY}/import", params=query, content=content, headers=headers)


def own(console):
    return [each["movement"] for each in console.get(LIBRARY, family="other")]


def test_the_library_is_filtered(console):
    def keys(**wanted):
        return [each["movement"]["key"] for each in console.get(LIBRARY, **wanted)]

    assert keys(tables=8, rounds=8, winners=2, family="relay") == ["relay-8"]
    assert keys(tables=6, rounds=9, origin="searched") == ["howell-6x9", "howell-6x9-familiar"]
    assert keys(tables=7.5, family="mitchell", winners=2) == [
        "mitchell-7-ns-rover",
        "mitchell-7-ew-rover",
    ]
    assert "relay-8" in keys(tables=7.5, rover=False)
    everything = keys()
    assert len(everything) == len({*everything}) > 1000


def test_an_imported_movement_is_offered_played_and_outlives_its_removal(address, console):
    assert bring(console, EBUSCORE).json() == {"added": 2, "known": 0, "left_out": []}
    assert bring(console, EBUSCORE).json() == {"added": 0, "known": 2, "left_out": []}
    key = next(each["key"] for each in own(console) if each["tables"] == 3)
    console.post(f"{LIBRARY}/favourite", {"key": key, "on": True})
    room = Room(address, console, 3)
    first = console.get(f"{room.path}/movements", tables=3)[0]
    assert (first["name"], first["habit"]) == ("Cwmderw short Mitchell", "favourite")
    room.choose(key, 2).raise_for_status()
    console.post(f"{LIBRARY}/remove", {"key": key})
    (longer,) = console.get(f"{room.path}/mends", trouble="rounds", rounds=3)
    console.post(f"{room.path}/mends", {"trouble": "rounds", "rounds": 3, "id": longer["id"]})
    assert not any(cell["missing"] for cell in room.claim_all().play_out().view["cells"])
    assert "built in" in refusal(console.send(f"{LIBRARY}/remove", {"key": "skip-8"}), 422)


def test_the_latest_removal_can_be_undone(console):
    bring(console, EBUSCORE)
    first, second = ({"key": each["key"]} for each in own(console))
    assert "removed last" in refusal(console.send(f"{LIBRARY}/restore", first), 422)
    console.post(f"{LIBRARY}/favourite", {**second, "on": True})
    console.post(f"{LIBRARY}/remove", first)
    before = console.get(LIBRARY, family="other")
    console.post(f"{LIBRARY}/remove", second)
    assert own(console) == []
    assert "removed last" in refusal(console.send(f"{LIBRARY}/restore", first), 422)
    console.post(f"{LIBRARY}/restore", second)
    assert console.get(LIBRARY, family="other") == before


def test_a_faulty_file_imports_nothing_unless_asked(console):
    faulty = EBUSCORE.replace(b"3,4,1,4,2,2", b"3,4,1,4,2,x")
    assert refusal(bring(console, faulty), 422).splitlines()[:2] == [
        'mine.txt, line 7: "Siân\'s four pairs, all play all" cannot be used.',
        'Line 10: "x" is not a whole number.',
    ]
    refused = bring(console, faulty).json()
    assert refused["faults"] == refused["detail"].splitlines()[:-1]
    assert own(console) == []
    assert len(bring(console, faulty, skip_faulty=True).json()["left_out"]) == 2
    assert [each["name"] for each in own(console)] == ["Cwmderw short Mitchell"]


def test_what_was_used_last_time_comes_first_at_that_size(address, console):
    room = Room(address, console, 3, {"boards": 6})
    room.choose("mitchell-3-switch", 3, ew_offset=20).raise_for_status()
    room.claim_all().play_round(1)
    room.finish()
    room = Room(address, console, 3, {"boards": 6}, suffix="2")
    first = console.get(f"{room.path}/movements", tables=3)[0]
    assert (first["key"], first["ew_offset"], first["habit"]) == (
        "mitchell-3-switch",
        20,
        "last_time",
    )
    assert not console.get(f"{room.path}/movements", tables=4)[0]["habit"]


def test_cards_are_checked_as_they_are_typed(console):
    def checked(*cells):
        cards = {**CARDS, "tables": [CARDS["tables"][0], list(cells)]}
        found = console.post(f"{LIBRARY}/cards/check", cards)
        assert console.send(f"{LIBRARY}/cards", cards).status_code == 422
        return found["blanks"], [(each["round"], each["text"]) for each in found["faults"]]

    first, blank = CARDS["tables"][1][0], ["", "", ""]
    assert checked(first, blank, blank) == (6, [])
    assert checked(first, ["3", "", ""], ["x", "", "4"]) == (
        3,
        [
            (3, '"x" is not a pair number.'),
            (3, '"4" is not a set of 2. Sets start at boards 1, 3, 5 and so on.'),
            (2, "Pair 3 is at table 1 as well."),
        ],
    )
    assert checked(first, ["4", "2", "1"], blank)[1][0] == (
        2,
        "Pair 4 has already played boards 1–2, in round 1.",
    )
    assert checked(first, ["4", "22", "3"], ["2", "3", "5"])[1] == [
        (2, "Pair 22 plays only 1 round. Is the number right?")
    ]
    assert "Tables 1 and 2 share boards." in console.post(f"{LIBRARY}/cards/check", CARDS)["notes"]


def test_cards_are_saved_and_changed(console):
    key = console.post(f"{LIBRARY}/cards", CARDS)["id"]
    cards = console.get(f"{LIBRARY}/cards", key=key)
    assert cards["tables"][1] == [["3", "4", "1–2"], ["4", "2", "3–4"], ["2", "3", "5–6"]]
    plan = console.http.get(
        f"{LIBRARY}/papers/plan.pdf", params={"key": key, "rounds": 3, "boards_per_round": 2}
    )
    assert pages(plan.content)[0][1][0] == "Our <b>old</b> cards, 2 tables"
    console.post(f"{LIBRARY}/cards", {**cards, "name": "Ours", "in_place_of": key})
    assert [(each["name"], each["origin"]) for each in own(console)] == [("Ours", "typed")]


def test_the_papers_say_what_the_movement_does(address, console):
    change_settings(console, club={"name": "Clwb Tŷ Glyndŵr"})
    room = Room(address, console, 5)
    room.choose("howell-5x9-familiar", 9, 3).raise_for_status()
    papers = {
        name: pages(console.http.get(f"{room.path}/papers/{name}.pdf").content)
        for name in (
            "plan",
            "table_cards_a6",
            "table_cards_a4",
            "guide_cards",
            "travellers",
            "name_slips",
        )
    }
    assert {name: (len(each), each[0][0]) for name, each in papers.items()} == {
        "plan": (1, A4),
        "table_cards_a6": (5, A6),
        "table_cards_a4": (2, A4),
        "guide_cards": (3, A4),
        "travellers": (7, A4),
        "name_slips": (1, A4),
    }
    card = papers["table_cards_a6"][0][1]
    assert {"1 2 4 1–3", "2 3 5 4–6", "North–South go to table 3, East–West."} <= {*card}
    assert card[-1].startswith("Clwb Tŷ Glyndŵr")
    assert "1 3 E–W 10 7–9" in papers["guide_cards"][0][1]
    second = " ".join(papers["travellers"][0][1]).split("Board ")[2]
    assert second.startswith("2 Dealer East N–S vulnerable")
    assert second.split("MPs ")[-1].startswith("2 4 3 9 5 1 7 6 10 8")


@pytest.mark.parametrize("key", ["web-40x13", "mitchell-39-ns-rover", "howell-10x19"])
def test_the_largest_plans_still_fit_one_sheet(console, key):
    usual = console.get(f"{LIBRARY}/usual", key=key)
    asked = {name: usual[name] for name in ("key", "rounds", "boards_per_round")}
    ((_, lines),) = pages(console.http.get(f"{LIBRARY}/papers/plan.pdf", params=asked).content)
    assert " ".join(lines).count(" v ") == 1 + usual["rounds"] * int(usual["tables"])
