"""The club's stick after an erasure."""

from appliance.club.members import erasure_in_text
from tests.api.usb.test_restore_to_new_box import new_box
from tests.support.builders.erasures import NAME, NUMBER, erase, everybody, is_in_the_data
from tests.support.drivers.restores import download, restore
from tests.support.drivers.room import add_member
from tests.support.fakes.sticks import files_on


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
        assert not is_in_the_data(spare.services.club, "Garrowick", NUMBER)


def test_files_that_were_written_in_the_middle_of_an_erasure_are_written_again(
    on, room, clubs_stick, monkeypatch
):
    room.name(1, "NS", 0, person=add_member(room.console, NAME)).raise_for_status()
    fine = {"amount": -10, "measure": "top", "reason": "Wenna was late"}
    room.console.post(f"{room.path}/pairs/{room.pair(1, 'NS')}/adjustments", fine)
    room.play_out().finish()
    remove_names = erasure_in_text.remove_names

    def after_a_visit(*arguments):
        on.tick()
        return remove_names(*arguments)

    monkeypatch.setattr(erasure_in_text, "remove_names", after_a_visit)
    erase(room.console)
    on.tick()
    files = files_on(clubs_stick)
    assert any(b"Former Player was late" in each for each in files.values())
    assert [name for name, content in files.items() if b"Wenna" in content] == []
