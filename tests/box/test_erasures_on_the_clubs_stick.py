"""A new box learns from the club's stick who has been erased."""

from tests.box.test_new_box import new_box
from tests.support.erasures import NAME, NUMBER, erase, everybody, is_in_the_data
from tests.support.restores import download, restore
from tests.support.room import add_member


def test_the_stick_erases_somebody_whom_an_older_backup_brought_back(
    on, console, clubs_stick, tmp_path
):
    add_member(console, NAME, NUMBER)
    older = download(console)
    erase(console)
    on.tick()
    with new_box(tmp_path / "spare") as (spare, spare_console, _):
        restore(spare_console, older)
        assert list(everybody(spare_console)) == [NAME]  # It cannot know yet.
        spare.pi.insert(clubs_stick)
        spare.tick()
        assert everybody(spare_console) == {}
        assert not is_in_the_data(spare.premises.club, "Garrowick", NUMBER)
