"""A scorer with a pile of travellers, and no mouse."""

from playwright.sync_api import expect

from tests.support.drivers.contests import Contested
from tests.support.drivers.paper import Scorer, percents, worked_by_hand
from tests.support.drivers.room import PIN, Room, add_member

NAMES = ["Ada Bevan", "Bryn Coombe", "Cerys Dunn", "Dai Ellery", "Eira Frost", "Fred Gwynne"]
NAMES += ["Gwen Haigh", "Huw Inman", "Ivy Jarvis", "Jac Kemble", "Kit Lowrie", "Lil Madoc"]
# The order in which the pairs of a three-table Mitchell meet each set, and then what is typed.
MEETINGS = [[(1, 11), (3, 12), (2, 13)], [(2, 12), (1, 13), (3, 11)], [(3, 13), (2, 11), (1, 12)]]
TYPED = {
    1: [("4s n kh", 420), ("4Sx= s 10h", 590), ("-50", -50)],
    2: [("3NT+1 n", 630), ("600", 600), ("a+-", (60, 40))],
    3: [("p", 0), ("2h e", -110), ("1n2 s", 150)],
    4: [("6h w ac", -1430), ("-680", -680), ("4h-2 w", 200)],
    5: [("3d-1 n", -100), ("2s1 s", 140), ("140", 140)],
    6: [("5c*-3 e", 800), ("4s n", 420), ("3nn", 400)],
}


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError("Tab does not reach it")


def press(page, role, name):
    tab_to(page, page.get_by_role(role, name=name).first)
    page.keyboard.press("Enter")


def editor(devices, address):
    scorer = devices.console(address).sign_in(PIN)
    scorer.follow("Boards")
    scorer.follow("Type from travellers")
    expect(scorer.page.locator("#traveller-line")).to_be_focused()
    return scorer


def test_a_whole_session_is_scored_with_the_keyboard_alone(devices, address, console):
    for name in NAMES:
        add_member(console, name)
    scorer = devices.console(address, size=(1024, 768))
    page, keys = scorer.page, scorer.page.keyboard
    tab_to(page, page.get_by_label("PIN"))
    keys.type(f"{PIN}\n")
    tab_to(page, page.get_by_role("radio", name="2", exact=True))
    keys.press("ArrowRight")
    press(page, "button", "Start the session")
    press(page, "link", "Score from travellers, with no movement")
    expect(page.get_by_label("Pair numbers")).to_be_focused()
    scorer.look("paper-pairs")
    for text in ("1-3\t", "11-13\t", "6\n"):
        keys.press("Control+a")
        keys.type(text[:-1])
        keys.press("Tab" if text[-1] == "\t" else "Enter")
    expect(page.locator("#traveller-line")).to_be_focused()
    travellers = {}
    for board, lines in TYPED.items():
        meetings = list(zip(MEETINGS[(board - 1) // 2], lines, strict=True))
        travellers[board] = [(*pairs, score) for pairs, (_, score) in meetings]
        if board % 2 == 0:
            keys.type("=\n")
        for (ns, ew), (text, _) in meetings:
            keys.type(f"{ns} {ew} {text}\n" if board % 2 else f"{text}\n")
        keys.type("\n" if board < 6 else "")
    expect(page.get_by_role("button", name="Board 6: 3 lines")).to_be_visible()
    scorer.lacks("…")
    scorer.look("paper-alone")
    keys.type("names\n")
    expect(page.get_by_label("Name or number")).to_be_focused()
    for name in NAMES:
        keys.type(f"{name[0]}{name.split()[1][:3]}\n".lower())
    scorer.lacks("Saving…")
    press(page, "link", "Finish")
    scorer.shows("Every result and every name is in.")
    press(page, "button", "Finish the session")
    scorer.shows("Download the files")
    press(page, "link", "Ranking")
    scorer.shows("Ada Bevan")

    room = Room.existing(address, console)
    assert percents(room) == worked_by_hand(travellers)
    assert sorted(name for pair in room.view["pairs"] for name in pair["names"]) == NAMES


def test_lines_are_queried_recalled_and_undone_without_losing_the_place(devices, room):
    scorer = editor(devices, room.address)
    keys = scorer.page.keyboard
    keys.type("620\n")
    scorer.shows("North–South cannot score 620 on board 1")
    keys.type("4s-1 n kh\n")
    scorer.shows("Is 4s-1 n kh for 1 v 11 on board 1")
    scorer.look_at_both_sizes("paper-retyped")
    keys.type("n\n4s+1")
    scorer.shows("The declarer is missing")
    scorer.look_at_both_sizes("paper-query")
    keys.type(" s\n")
    keys.press("ArrowUp")
    keys.press("Control+a")
    keys.type("420\n3\n")
    expect(scorer.page.locator("#traveller-line")).to_have_value("3 12 4s-1 n kh")
    keys.press("Control+a")
    keys.type("p\n\n100\nu\n600\nw\n")
    scorer.shows("A weighted or split score")
    keys.type("30% 4s n, 70% 4s-1 n")
    scorer.look_at_both_sizes("paper-ruling")
    keys.press("Enter")
    expect(scorer.button("Board 2: 2/3 lines")).to_be_visible()
    scorer.lacks("…")
    assert Scorer(room).lines(1) == ["1 11 420", "3 12 p", "2 13 4s+1 s"]
    assert Scorer(room).lines(2) == ["1 11 600", "3 12 w 30% 4s= n, 70% 4s-1 n", (2, 13)]


def test_lines_typed_out_of_reach_of_the_box_outlast_a_reload(devices, room):
    scorer = editor(devices, room.address)
    scorer.page.route("**/lines", lambda route: route.abort())
    scorer.page.keyboard.type("420\n450\n")
    scorer.shows("2 lines not yet sent")
    scorer.page.reload()
    scorer.shows("2 lines not yet sent")
    scorer.page.unroute("**/lines")
    scorer.lacks("not yet sent")
    scorer.lacks("…")
    assert Scorer(room).lines(1) == ["1 11 420", "3 12 450", (2, 13)]


def test_teams_results_go_to_the_lines_in_the_order_that_they_are_listed(devices, address, console):
    room = Contested(address, console, "teams", 4)
    room.use("stagger-4")

    def lines():
        return console.get(f"{room.path}/travellers/A")["boards"][0]["lines"]

    listed = [(each["ns"], each["ew"]) for each in lines()]
    assert {(ew, ns) for ns, ew in listed} == set(listed)
    scorer = editor(devices, address)
    for (ns, ew), result in zip(listed, ("4s= n", "3n-1 s", "2h+1 e", "1n= w"), strict=True):
        scorer.shows(f"Result for teams {ns} and {ew}")
        scorer.page.keyboard.type(f"{result}\n")
    expect(scorer.page.locator(".offered")).to_have_text("")
    scorer.look_at_both_sizes("paper-teams")
