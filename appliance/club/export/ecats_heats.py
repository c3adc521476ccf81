"""Finds out whether a file that is about to be uploaded would give away an ECATS heat."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from appliance.club.core.club import Club
from appliance.club.ports.bridgewebs import UploadedFile
from appliance.club.sessions import lifecycle
from appliance.errors import InvalidError
from appliance.formats import limits, xml
from appliance.formats.deals import files
from appliance.formats.ecats_heats import heats_in
from appliance.formats.usebio.reading import read_session
from appliance.messages import Message
from appliance.model.access.ecats_heats import unreleased_heat
from appliance.model.results.deals import DealtBoard
from appliance.model.sessions.session import Session
from appliance.store.sessions import deals


def shown_by(club: Club | None, file: UploadedFile) -> int | None:
    """Returns the number of any unreleased heat whose travellers or deals are in the file.

    A file says that it must wait if it was written before the release. That is believed unless the
    club's data, where this computer has any, shows that the heat has been released since.
    """
    known = lifecycle.every(club) if club else []
    waiting = {each.id: each for each in known if unreleased_heat(each)}
    released = {each.details.ecats_session for each in known} - {
        each.details.ecats_session for each in waiting.values()
    }
    for part in _with_any_zipped_files(file):
        if marked := heats_in(part.content) - released:
            return min(marked)
        if club and waiting:
            heats = [*_with_its_results(waiting, part), *_with_its_deals(club, waiting, part)]
            if heats:
                return unreleased_heat(heats[0])
    return None


def _with_any_zipped_files(file: UploadedFile) -> Iterator[UploadedFile]:
    yield file
    stream = io.BytesIO(file.content)
    if not zipfile.is_zipfile(stream):
        return
    try:
        limits.require_few_files(stream)
        with zipfile.ZipFile(stream) as archive:
            limits.require_unzipped_size(
                archive,
                limits.MOST_DATABASE_BYTES,
                # Translators: This goes in "Unpacked, {what} can hold at most …".
                Message("a zip for the website"),
            )
            for each in archive.infolist():
                yield UploadedFile(PurePosixPath(each.filename).name, archive.read(each))
    except limits.BAD_ZIP as error:
        raise InvalidError(
            Message("{name}: this zip is damaged, or needs a password.", name=file.name)
        ) from error


def _with_its_results(heats: dict[str, Session], file: UploadedFile) -> list[Session]:
    """Returns the heats whose results are in the file, going by its name, title and date.

    This recognises a file with no mark: one from before the ECATS number was typed, for example.
    """
    from appliance.reports.results import FileNames

    described = None
    with suppress(InvalidError):
        event = xml.parse(file.content).find("EVENT")
        if event is not None and event.find(".//TRAVELLER_LINE") is not None:
            details = read_session.details_of(event)
            described = details.title, details.date
    return [
        each
        for each in heats.values()
        if file.name in FileNames.for_session(each.details).showing_boards
        or described == (each.details.title, each.details.date)
    ]


def _with_its_deals(club: Club, heats: dict[str, Session], file: UploadedFile) -> list[Session]:
    """Returns the heats whose deals are in the file.

    It may be in any format, such as the file that ECATS sent to the club.
    """
    try:
        records = files.read(file.content, file.name).records
    except InvalidError:
        return []
    with club.database.reading() as db:
        users = deals.sessions_with(db, [DealtBoard(each.deal) for each in records])
    return [each for id, each in heats.items() if id in users]
