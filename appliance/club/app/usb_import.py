"""Lists and reads the files that could be imported from the USB sticks in a box."""

from collections import defaultdict
from dataclasses import dataclass

from appliance.club.app.services import Services
from appliance.club.usb import importable_files, stick_sessions
from appliance.club.usb.usb_writer import UsbWriter
from appliance.errors import NotFoundError
from appliance.formats import limits
from appliance.formats.members import reading as member_list_reading
from appliance.formats.members.layout import MemberListChoices
from appliance.formats.members.reading import MemberList
from appliance.messages import Message


@dataclass(frozen=True)
class StickImport:
    """A session file with something new in it, a zip, or a folder of other files."""

    stick: str
    name: str
    paths: list[str]
    is_session: bool
    is_from_mid_session: bool = False  # A box wrote it while the session was in play.


def available_imports(services: Services) -> list[StickImport]:
    """Returns what could be imported from the sticks that are in the box now."""
    if services.box is None:
        return []
    found = []
    for stick, attached in services.box.usb.attached.items():
        for path, version in attached.contents.session_files.items():
            if importable_files.is_new(services.club, version):  # It may have been imported since.
                in_play = stick_sessions.was_written_in_play(path)
                found.append(StickImport(stick, path, [path], True, in_play))
        groups = defaultdict(list)
        for path in attached.contents.history_files:
            groups[path if path.lower().endswith(".zip") else path.rpartition("/")[0]].append(path)
        for name, paths in groups.items():
            shown = paths[0] if len(paths) == 1 else name or "The top of the stick"
            found.append(StickImport(stick, shown, paths, is_session=False))
    return found


def fetch(services: Services, batch: str, stick: str, name: str) -> None:
    """Copies the files of one `StickImport` into a batch of the import job."""
    chosen = next(
        (each for each in available_imports(services) if (each.stick, each.name) == (stick, name)),
        None,
    )
    if chosen is None:
        raise NotFoundError(Message("That is no longer on a stick in the box."))
    with services.require_box().usb.mounted(stick) as volume:
        for path in chosen.paths:
            try:
                with volume.open(path) as file:
                    services.imports.receive(
                        services.club, batch, path, not chosen.is_session, file
                    )
            except OSError as error:
                raise NotFoundError(
                    Message("{path}: cannot be read: {reason}.", path=path, reason=error.strerror)
                ) from error


def read_member_list(
    usb: UsbWriter, stick: str, path: str, chosen: MemberListChoices
) -> MemberList:
    """Reads a list of members from one of the files that were found on a stick."""
    usb.require_file(stick, path, lambda found: found.member_lists)
    with usb.reading(stick, path) as file:
        content = file.read(limits.MOST_LIST_BYTES + 1)
    return member_list_reading.read(content, path.rpartition("/")[2], chosen)
