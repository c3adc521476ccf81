"""A USEBIO file as part of the club's history: its sessions, and the event that they make up."""

from collections import Counter
from dataclasses import dataclass, field, replace

from appliance.errors import InvalidError
from appliance.formats.past import Past, Stranger
from appliance.formats.usebio import history, overall_standings
from appliance.formats.usebio.lines import text_of
from appliance.formats.usebio.overall_standings import OverallRow
from appliance.formats.usebio.splitting import SplitFile, split


@dataclass(frozen=True)
class PastEvent:
    """An event of several sessions that another program scored."""

    title: str
    program: str
    standings: list[OverallRow]


@dataclass(frozen=True)
class PastFile:
    """What one file holds. It has an `event` only if it has several sessions."""

    sessions: list[Past]
    event: PastEvent | None = None
    notes: list[str] = field(default_factory=list)


def read(content: bytes, file_name: str) -> PastFile:
    """Read every session. A fault in any of them refuses the whole file."""
    file = split(content)
    if len(file.sessions) == 1:
        only = history.read(file.sessions[0], file_name)
        return PastFile([only], notes=only.notes)

    _tell_titles_apart(file)
    sessions, notes = list[Past](), list(file.warnings)
    for number, each in enumerate(file.sessions, 1):
        try:
            sessions.append(history.read(each, file_name))
        except InvalidError as error:
            raise InvalidError(f"Session {number}: {error}") from error
        notes += [f"Session {number}: {note}" for note in sessions[-1].notes]

    first = sessions[0].session
    played = [each for session in sessions for each in session.people]
    standings = [
        replace(row, players=[_as_in_the_sessions(each, played) for each in row.players])
        for row in overall_standings.read(file, first.rules.unit)
    ]
    title = text_of(file.event, "EVENT_DESCRIPTION")[: history.LONGEST_TITLE].strip()
    title = title or f"{first.rules.contest.words} of {first.details.date:%d/%m/%Y}"
    return PastFile(sessions, PastEvent(title, history.program_of(file.event), standings), notes)


def _tell_titles_apart(file: SplitFile) -> None:
    """Add its number to the title of each session that has the same title as another."""
    events = [each.root.findall("EVENT")[0] for each in file.sessions]
    titles = [text_of(each, "EVENT_DESCRIPTION")[: history.LONGEST_TITLE] for each in events]
    sharing = Counter(titles)
    for number, (event, title) in enumerate(zip(events, titles, strict=True), 1):
        if sharing[title] > 1:
            ending = f", session {number}" if title else f"Session {number}"
            own = event.makeelement("EVENT_DESCRIPTION", {})
            own.text = title[: history.LONGEST_TITLE - len(ending)].strip() + ending
            event.insert(0, own)


def _as_in_the_sessions(player: Stranger, played: list[Stranger]) -> Stranger:
    """The same person as a session gives them, since only one list may have their number."""
    same = {each.person.id: each for each in played if each.person.may_be(player.person)}
    return same.popitem()[1] if len(same) == 1 else player
