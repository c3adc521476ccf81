"""An imported session's standings: as they were published, or as its travellers score here."""

from dataclasses import dataclass
from hashlib import sha256

from appliance.club.core.club import DIRECTOR, Work, use_case
from appliance.club.core.session_state import Ledger
from appliance.club.sessions import lifecycle
from appliance.errors import ConflictError
from appliance.model.results.imported_standings import PublishedRow
from appliance.model.sessions.history import Content, Kind
from appliance.scoring.rankings.rankings import Standing
from appliance.store.sessions import history

_ROUNDING = 0.0501  # Some programs publish only one decimal place.


@dataclass(frozen=True)
class Compared:
    """An entrant's published standing, beside the one that its travellers give here."""

    published: PublishedRow
    rescored: Standing | None

    @property
    def differs(self) -> bool:
        """Whether the place differs, or the score does by more than rounding."""
        was, now = self.published, self.rescored
        if now is None or now.merit is None:
            return False
        figure = was.score if now.percent is None else was.percent
        rough = figure is not None and round(figure, 1) == figure
        moved = figure is not None and abs(figure - now.merit) > (_ROUNDING if rough else 0.011)
        return moved or was.place != now.place.number


def compared(ledger: Ledger) -> list[Compared]:
    """Returns each published standing beside its rescored one, in the published order."""
    rows = ledger.session.published.rows if ledger.session.published else ()
    ordered = sorted(rows, key=lambda r: (r.field, r.direction == "EW", not r.place, r.place or 0))
    return [Compared(each, ledger.scored.standings.get(each.entrant)) for each in ordered]


def fingerprint(ledger: Ledger) -> str:
    """Returns a digest of the rescored standings, which shows whether a preview is stale."""
    figures = [(id, row.merit, row.place) for id, row in ledger.scored.standings.items()]
    return sha256(repr(figures).encode()).hexdigest()[:16]


@use_case
def take_rescored(work: Work, session_id: str, saw: str) -> None:
    """Replaces the published standings with rescored ones. `saw` is the preview's fingerprint."""
    ledger = work.ledger(session_id)
    if not (ledger.session.published and ledger.session.results):
        raise ConflictError(
            "This session has no published standings that travellers could replace."
        )
    if saw != fingerprint(ledger):
        raise ConflictError("The results have changed since this preview. Look at it again.")
    _change(work, ledger, None, "Replaced the published standings with the rescored ones")


@use_case
def take_published(work: Work, session_id: str) -> None:
    """Goes back to the standings that were published."""
    ledger = work.ledger(session_id)
    head = ledger.head(ledger.session.sections[0], Kind.PUBLISHED)
    if ledger.session.published or not head:
        raise ConflictError("This session has no published standings to go back to.")
    earlier = history.revision(work.db, session_id, head)
    while earlier.content is None:
        earlier = history.revision(work.db, session_id, earlier.supersedes[0])
    _change(work, ledger, earlier.content, "Went back to the published standings")


def _change(work: Work, ledger: Ledger, published: Content | None, why: str) -> None:
    session = ledger.session
    revision = ledger.revise(session.sections[0], Kind.PUBLISHED, "", published)
    work.record(session.id, DIRECTOR, "standings", why, revision)
    if session.closed:
        lifecycle.store_standings(work, session.id)
    work.tell()
