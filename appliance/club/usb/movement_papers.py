"""Makes a movement's printable papers, for downloading or for a USB stick.

The box has no printer.
"""

from dataclasses import replace

from appliance.club.contests import knock_out_play
from appliance.club.core.club import Club
from appliance.club.members import members
from appliance.club.usb import folder_stamps
from appliance.club.usb.usb_writer import UsbWriter
from appliance.errors import ConflictError
from appliance.language import Language
from appliance.messages import Message
from appliance.model.schedule.movement import Movement
from appliance.model.sessions.session import Session
from appliance.model.settings.logo import Letterhead
from appliance.reports.papers import ContestPaper, Paper
from appliance.scoring.matches.eights_swings import imp_scale
from appliance.views.knock_out import chart_of

CHART_FILE = "chart.pdf"


def pdf(paper: Paper, movement: Movement, club: Letterhead) -> bytes:
    from appliance.reports.papers.page_sizes import make

    return make(paper, movement, club)


def folder(movement: Movement, club: Letterhead) -> dict[str, bytes]:
    """Returns every paper for a movement as a PDF, by file name."""
    return {paper.file_name: pdf(paper, movement, club) for paper in Paper}


def to_stick(usb: UsbWriter, movement: Movement, club: Letterhead) -> None:
    """Puts every paper for a movement on the USB sticks that are in the box."""
    usb.require_stick()
    name = f"Cards for {movement.size:g} tables, {movement.design.name}"
    usb.queue_folder(name, folder_stamps.for_movement_papers(movement), folder(movement, club))


def for_contest(
    club: Club, paper: ContestPaper, session: Session, language: Language | None = None
) -> bytes:
    """Returns one of a contest's papers as a PDF, or refuses if the session has no such paper."""
    from appliance.reports.papers.contests import make

    section = session.sections[0]
    if paper not in ContestPaper.available_for(section.layout):
        raise ConflictError(Message("This session has no such paper to print."))
    return make(paper, section, _letterhead(club, session, language), imp_scale(session.rules))


def knock_out_chart(club: Club, session_id: str, language: Language | None = None) -> bytes:
    """Returns a knock-out's chart as a PDF, with the names and scores that the room may see."""
    from appliance.reports.papers.bracket import chart_pdf

    scored = knock_out_play.known_to_the_room(club, session_id)
    chart = chart_of(scored, members.published(club))
    if chart is None:
        raise ConflictError(Message("There is no chart until the bracket has been sent."))
    session = scored.session
    return chart_pdf(chart, session.details.title, _letterhead(club, session, language))


def chart_to_stick(usb: UsbWriter, club: Club, session: Session) -> None:
    """Puts a knock-out's chart and scorecards on the USB sticks that are in the box."""
    usb.require_stick()
    files = {CHART_FILE: knock_out_chart(club, session.id)} | _contest_files(club, session)
    stamp = folder_stamps.for_contest_papers(session.id)
    usb.queue_folder(f"Cards for {session.details.key}", stamp, files)


def contest_to_stick(usb: UsbWriter, club: Club, session: Session) -> None:
    """Puts every paper for a contest on the USB sticks that are in the box."""
    usb.require_stick()
    files = _contest_files(club, session)
    if not files:
        raise ConflictError(Message("This session has no plan to print."))
    stamp = folder_stamps.for_contest_papers(session.id)
    usb.queue_folder(f"Cards for {session.details.key}", stamp, files)


def _letterhead(club: Club, session: Session, language: Language | None) -> Letterhead:
    return replace(club.letterhead, name=session.club.name).only_in(language)


def _contest_files(club: Club, session: Session) -> dict[str, bytes]:
    papers = ContestPaper.available_for(session.sections[0].layout)
    return {paper.file_name: for_contest(club, paper, session) for paper in papers}
