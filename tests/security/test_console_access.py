"""A route gets a session only through `console_access.py` or `device_access.py`."""

import ast
import sys
from pathlib import Path

import pytest

from appliance.club.core.club import Club
from tests.support.drivers.console_answers import console_answers
from tests.support.drivers.directors_evening import evening
from tests.support.paths import PROJECT

WEB = PROJECT / "appliance/web"
# Each of these leads to a whole session, or to the database.
WAYS_IN = {
    *("session_state", "open_session_state", "load_session_state", "tonight", "cached_sessions"),
    *("tonights_sessions", "open_tonight", "sessions_alongside"),
    *("database", "cached", "transaction", "open_sessions_sharing"),
}
# The functions that read a whole session on the console's behalf, and the little that each gives.
TRUSTED_READERS = {
    "club/access/console_copy.py": "The copy itself, or a refusal.",
    "club/access/shared_deals.py": "Which sessions the policy must look at.",
    "club/app/session_list.py": "How many entrants each of tonight's sessions has.",
    "club/members/activity.py": "Who is playing, from the line-ups.",
    "club/members/member_merge.py": "Whether two people are in one session, from the line-ups.",
    "club/deals/deal_sets.py": "Which session is using a set.",
    "club/contests/knock_out_play.py": "The chart, which the display shows too.",
    "club/contests/swiss_draw.py": "Who meets whom in the next round.",
    "club/sessions/early_finish.py": "Which other session in play has the same deals.",
}
CONSOLE_ROUTES = {
    path for path in WEB.glob("*/*routes.py") if "for_console(" in path.read_text(encoding="utf-8")
}


def is_for_the_console(file):
    return file.name == "console_access.py" or file in CONSOLE_ROUTES


def ways_in(source):
    """The names by which some code could reach a whole session."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if name in WAYS_IN:
                found.add(name)
            case ast.ImportFrom(module=str(module), names=names):
                found |= {each.name for each in names} & WAYS_IN
                found |= {module} if module.startswith("appliance.store") else set()
            case ast.Call(func=ast.Name(id="WholeSessionState")):
                found.add("WholeSessionState")
    return found


def test_no_route_or_view_names_another_way_to_a_session():
    checked = set(WEB.glob("*/*.py")) - set(WEB.glob("http/*.py"))
    assert WEB / "sessions/routes.py" in checked
    found = {path: ways_in(path.read_text(encoding="utf-8")) for path in checked}
    assert {name: ways for name, ways in found.items() if ways} == {}


@pytest.mark.parametrize(
    "source",
    [
        "view(club.session_state(session))",
        "services.club.tonight",
        "from appliance.club.club import load_session_state",
        "from appliance.store import history",
        "export(WholeSessionState(copy))",
    ],
)
def test_each_other_way_is_noticed(source):
    assert ways_in(source)


@pytest.mark.parametrize("kind", ["pairs", "swiss_teams"])
def test_nothing_that_a_console_route_calls_reads_a_whole_session(
    tmp_path, empty_folder, monkeypatch, kind
):
    """The source of a route cannot show what a function in another layer does for it."""
    read_whole, readers = Club.session_state, set()

    def noted(club, session_id):
        files, frame = [], sys._getframe(1)
        while frame:
            files.append(Path(frame.f_code.co_filename))
            frame = frame.f_back
        if any(is_for_the_console(each) for each in files):
            reader = next(each for each in files if each.name != "club.py")
            readers.add(reader.relative_to(WEB.parent).as_posix())
        return read_whole(club, session_id)

    with evening(empty_folder(tmp_path / "club"), kind, 0) as tonight:
        monkeypatch.setattr(Club, "session_state", noted)
        console_answers(tonight)
    assert WEB / "sessions/routes.py" in CONSOLE_ROUTES
    assert "club/access/console_copy.py" in readers
    assert readers - TRUSTED_READERS.keys() == set()
