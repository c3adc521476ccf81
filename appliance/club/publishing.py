"""A session's export folder."""

import io
import zipfile
from pathlib import Path

from appliance.club.club import Club
from appliance.club.ledger import Ledger
from appliance.errors import ConflictError, StorageError
from appliance.formats import ecats
from appliance.scoring.publication import Publication

Folder = dict[str, bytes]


def export(club: Club, ledger: Ledger) -> Folder:
    from appliance.formats import bridgewebs
    from appliance.formats.usebio import writing as usebio
    from appliance.reports import results

    publication = _publication(club, ledger)
    details = ledger.session.details
    names = results.FileNames.of(details)
    folder = {
        names.usebio: usebio.write(publication),
        names.bridgewebs: bridgewebs.write(publication),
        "tr.txt": results.ranking_text(publication).encode(),
        "tr.htm": results.ranking_page(publication).encode(),
        names.full_results: results.full_page(publication).encode(),
        "where_to_send.txt": results.note(publication, missing_for_ecats(ledger)).encode(),
    }
    if details.ecats_session is not None:
        folder |= ecats.write(publication, details.ecats_session)
    return folder


def full_results(club: Club, ledger: Ledger) -> str:
    from appliance.reports import results

    return results.full_page(_publication(club, ledger))


def missing_for_ecats(ledger: Ledger) -> list[str]:
    session = ledger.session
    return [] if session.details.ecats_session is None else ecats.missing_details(session.club)


def zipped(folder: Folder) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in folder.items():
            # A zip cannot hold a date before 1980, which is what a box with no clock may believe.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def write(folder: Folder, target: Path) -> None:
    """Nothing is given its final name until every file has been written."""
    others = [name for name in ecats.FILES if name not in folder and (target / name).exists()]
    if others:
        raise ConflictError(
            f"{target}: {others[0]} is there from an ECATS session, and could be sent for this "
            "one by mistake. Choose another folder."
        )
    drafts = {name: target / f".{name}.part" for name in folder}
    try:
        target.mkdir(parents=True, exist_ok=True)
        try:
            for name, draft in drafts.items():
                draft.write_bytes(folder[name])
            for name, draft in drafts.items():
                draft.replace(target / name)
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{target}: cannot write here: {error.strerror}.") from error


def _publication(club: Club, ledger: Ledger) -> Publication:
    publication = Publication(ledger.scored, club.people)
    if not publication.travellers:
        key = ledger.session.details.key
        raise ConflictError(f"Session {key} has no results, so there is nothing to export.")
    return publication
