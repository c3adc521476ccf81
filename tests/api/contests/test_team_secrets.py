"""Nobody learns a team-mate's result, or anything that follows from it, before the club's moment.

The test is that nothing they can ask for changes when a secret result does.
"""

import re
from contextlib import closing
from random import Random

import pytest

from appliance.cli.simulation.http_clients import Browser
from appliance.web.app import describe_app
from tests.support.drivers.contests import Contested
from tests.support.drivers.knock_outs import KnockOutRoom
from tests.support.drivers.room import change_settings, played
from tests.support.effort import if_thorough

_EVERYBODYS = (
    "/status",
    "/scores",
    "/room/address.svg",
    "/room/wifi.svg",
    "/changes",
    "/logo/{id}",
)
_RECORDINGS = ("/table/recording", "/table/recording/replay")
_WITH_SHORT_TRIANGLES = 12  # The Swiss with this seed has one-round triangles.
_OWN_RESULT = re.compile(r'"entered":{[^}]*}')
_ID = re.compile(r"\b[0-9a-f]{32}\b")


def routes(wanted):
    paths = describe_app().openapi()["paths"]
    found = (path.removeprefix("/api/v1") for path, methods in paths.items() if "get" in methods)
    return {each for each in found if wanted(each)}


def answer(browser, path, known, **query):
    """Without the ids of revisions, which differ with every change."""
    response = browser.http.get(path, params=query)
    assert response.status_code < 500
    text = _ID.sub(lambda found: found[0] if found[0] in known else "", response.text)
    return path, query, response.status_code, text


def phones_see(room, known, entrants, boards, own_play):
    """The table that played a board is shown its own result of it."""
    seen = []
    for phone in room.phones.values():
        *asked, text = answer(phone, "/table", known)
        is_own = (phone.seated["table"], *boards) == own_play
        seen.append((*asked, _OWN_RESULT.sub("", text) if is_own else text))
    for phone in list(room.phones.values())[:2]:
        for pair in entrants:
            seen.append(answer(phone, "/table/scorecard", known, session=room.id, pair=pair))
            for path in ("/table/explanation", "/table/score-query"):
                seen.append(answer(phone, path, known, session=room.id, pair=pair, board=boards[0]))
            for path in ("", "/board", "/form", "/file"):
                about = {"session": room.id, "pair": pair, "board": boards[0], "kind": "html"}
                seen.append(answer(phone, f"/table/evening{path}", known, **about))
        for path in ("/table/deal", "/table/deal/sharing", "/table/traveller", *_RECORDINGS):
            seen += [answer(phone, path, known, session=room.id, board=n) for n in boards]
        about = {"session": room.id, "board": boards[0], "link": "https://example.org/"}
        seen.append(answer(phone, "/table/deal/qr-code", known, **about))
    with closing(Browser(room.address)) as display:
        return [*seen, answer(display, "/room", known), answer(display, "/knock-outs", known)]


def director_sees(room, known, team, boards):
    def ask(route, **query):
        return answer(room.console, room.path + route, known, **query)

    table = room.console.get(f"{room.path}/rankings")["matches"]
    cells = (c for row in table["rows"] if row["id"] == team for cell in row["cells"] for c in cell)
    return [
        *map(ask, ("", "/plays", "/rankings", "/check", "/travellers/A", "/results.htm")),
        *map(ask, ("/export.zip", "/contest", "/contest/draw", "/published", "/evening")),
        *map(ask, ("/contest/knock-out", "/ties")),
        *(ask(f"/pairs/{each}/scorecard") for each in room.ids.values()),
        *(ask(f"/pairs/{team}/boards/{board}") for board in boards),
        *(ask(f"/evening/{team}/boards/{board}") for board in boards),
        *(ask("/match", key=each["match"], side=team) for each in cells),
    ]


def is_secret(line, plays, reveal, stanza_ends, team_of):
    """Worked out afresh from the director's list of plays."""
    due = [each for each in plays if not each["entered"]]
    teams = {team_of[line["ns"]], team_of[line["ew"]]}
    match = [each for each in plays if {team_of[each["ns"]], team_of[each["ew"]]} == teams]
    if reveal == "knock_out":  # Each match's stanza is known once both its tables have played it.
        return any(each in due for each in match if each["round"] == line["round"])
    if reveal == "match":
        half_drawn = len(match) < 2 * len({each["board"] for each in match})
        return half_drawn or any(each in due for each in match)
    last = max(each["round"] for each in match if each["board"] == line["board"])
    end = min(each for each in stanza_ends if each >= last)
    return any(reveal == "event" or each["round"] <= end for each in due)


def test_every_route_open_to_a_phone_or_the_display_is_covered_here():
    asked = {"/table", "/table/scorecard", "/table/explanation", "/table/deal", "/room"}
    asked |= {"/table/deal/sharing", "/table/deal/qr-code"}
    asked |= {"/table/score-query", "/table/traveller"}
    asked |= {f"/table/evening{each}" for each in ("", "/board", "/form", "/file")}
    asked |= {*_RECORDINGS, "/knock-outs"}
    no_results = {*_EVERYBODYS, "/table/players", "/table/join", "/table/join/players"}
    assert routes(lambda path: not path.startswith("/console")) == asked | no_results


@pytest.mark.parametrize(
    ("size", "key", "stanza_ends", "reveal", "seed"),
    [
        (6, "whist-6x4", [2, 4], "stanza", 3),
        (6, "whist-6x4", [2, 4], "event", 4),
        (4, "stagger-4", [2, 3], "match", 5),
        (2, "head-2", [2, 4], "stanza", 7),
        (5, None, None, "match", 8),
        (5, None, None, "match", _WITH_SHORT_TRIANGLES),
        (3, None, None, "knock_out", 13),
        (2, "pivot_teams head-3", [2, 4, 6], "stanza", 10),
        (3, "teams_of_eight whist-3x2", [2], "match", 15),
        *if_thorough(
            (5, "whist-5x4", [4], "match", 1),
            (5, "whist-5x4", [4], "stanza", 2),
            (4, "patten-4x3", [1, 2, 3], "stanza", 6),
            (7, None, None, "match", 9),
            (2, "teams_of_eight head-2", [4, 8], "stanza", 11),
            (3, "pivot_teams whist-3x2-thrice", [2, 4, 6], "stanza", 14),
            (6, None, None, "knock_out", 16),
        ),
    ],
)
def test_nothing_depends_on_a_secret_result(address, console, size, key, stanza_ends, reveal, seed):
    change_settings(console, phones={"room_ranking": True, "hold": "never", "recording": True})
    random, kind = Random(seed), "teams" if key else "swiss_teams"
    if key and " " in key:
        kind, key = key.split()
    if reveal == "knock_out":
        room = KnockOutRoom(address, console, size)
    else:
        room = Contested(address, console, kind, size, reveal=reveal, matches="continuous")
    room.claim_all()
    if key:
        room.use(key)
    elif reveal == "knock_out":
        room.begin(boards=4, stanzas=2)
    else:
        short = {"one_round_triangles": "always"} if seed == _WITH_SHORT_TRIANGLES else {}
        room.do("contest/swiss", {"rounds": 3, "boards_per_round": 2, **short})
    view = room.view
    team_of = {pair: each["id"] for each in view["groups"] for pair in each["members"]}
    known, own = {*team_of, *team_of.values()}, random.choice(list(team_of))
    room.do("playing", {"pair": own})
    tried = shown = 0

    def check():
        nonlocal tried, shown
        plays = console.get(f"{room.path}/plays")
        entered = [each for each in plays if each["entered"]]
        secret = [each for each in entered if is_secret(each, plays, reveal, stanza_ends, team_of)]
        ours = [e for e in secret if team_of[own] in (team_of[e["ns"]], team_of[e["ew"]])]
        if len(secret) < len(entered):
            ranking = console.get("/room")["ranking"][0]["rows"]
            lines_each = 2 if kind == "teams_of_eight" else 1
            known_lines = lines_each * sum(row["boards"] for row in ranking)
            assert known_lines == len(entered) - len(secret)
            shown += 1
        if not secret:
            return
        line = random.choice(ours or secret)
        boards = [line["board"]]

        def everything():
            entrants, own_play = [line["ns"], team_of[line["ew"]]], (line["table"], *boards)
            seen = phones_see(room, known, entrants, boards, own_play)
            return seen + (director_sees(room, known, team_of[own], boards) if ours else [])

        before = everything()
        grand_slam = played("7NTXX", random.choice("NE"), 13)
        room.do("results", {**line, "saw": line["revision"], "outcome": grand_slam})
        assert everything() == before
        assert not (ours and console.get(f"{room.path}/history")["entries"][0]["changes"])
        tried += 1

    def rounds_due():
        return sorted({each["round"] for each in room.view["cells"] if each["missing"]})

    def rounds_of_the_plan():
        yield from rounds_due()
        if reveal == "knock_out":
            while room.knock_out["task"] != "finish":
                room.play_on()
                yield from rounds_due()
        elif not key:
            for _ in range(3):
                room.draw()
                yield from rounds_due()

    for round in rounds_of_the_plan():
        cells = [each for each in room.view["cells"] if each["round"] == round]
        due = [(each["table"], board) for each in cells for board in each["missing"]]
        random.shuffle(due)
        pause = random.randrange(1, len(due))
        for at, (table, board) in enumerate(due, 1):
            room.enter(table, round, board, played(tricks=random.randint(6, 12))).raise_for_status()
            if at in (pause, len(due)):
                check()
    room.close()
    assert tried > 1
    assert shown


def test_a_scorecard_is_blank_on_boards_that_somebody_at_the_table_has_yet_to_play(
    address, console
):
    room = Contested(address, console, "teams", 5, reveal="match").use("whist-5x4").claim_all()
    for round in (1, 2, 3):
        room.play_round(round)
    phone = room.phones[1]
    phone.refresh()
    assert [each["number"] for each in phone.seated["cards"]] == ["1", "5"]
    card = phone.get("/table/scorecard", session=room.id, pair=room.ids[1])
    boards = {each["board"]: len(each["tables"]) for m in card["matches"] for each in m["boards"]}
    to_play = {
        each["board"]
        for table in room.phones.values()
        if table.sitting(4)["ew"] == phone.sitting(3)["ew"]
        for each in table.sitting(4)["boards"]
    }
    assert boards == {board: 0 if board in to_play else 2 for board in boards}
    assert set(boards.values()) == {0, 2}
    assert (
        phone.http.get(
            "/table/scorecard", params={"session": room.id, "pair": room.ids[3]}
        ).status_code
        == 403
    )
