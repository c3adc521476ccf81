"""Putting in the sessions that another program scored."""

import datetime
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from appliance.club import events, merging, sessions
from appliance.club.club import DIRECTOR, Work
from appliance.club.imports.asking import Asking, FileOutcome, ImportedNight, NightStatus
from appliance.club.imports.recognising import Recogniser
from appliance.club.ledger import RECORDS, new_id
from appliance.formats.past import Past, Stranger
from appliance.model.history import Action, Kind, Revision
from appliance.model.people import Flag, PersonId
from appliance.model.session import Details, Section, Session
from appliance.scoring.scored import score_session
from appliance.store import history, people, sealed_format, sealed_sessions, standings
from appliance.store import sessions as stored
from appliance.store.sealed_format import Figures, Sealed

_MOSTLY = 0.8  # of the pairs
_NEAR, _EQUAL = 1.0, 0.011  # for a percentage or a score


@dataclass(frozen=True)
class Packed:
    """A session sealed beforehand, so that the club's data is held for as short a time as may be,
    and so that ten years of them can wait in memory."""

    session: Session  # with empty sections
    people: list[Stranger]
    sealed: Sealed

    @classmethod
    def of(cls, past: Past) -> "Packed":
        session = past.session
        figures = standings.figures_of(score_session(session))
        why = (
            f"Imported from {session.published.program if session.published else 'another program'}"
        )
        action = Action(new_id(), DIRECTOR, "import", why, tuple(_revisions(session)))
        light = replace(session, sections=tuple(Section(s.id, s.label) for s in session.sections))
        return cls(light, past.people, history.sealed(session.id, history.stored(action), figures))

    @property
    def figures(self) -> Figures:
        return sealed_format.heading(self.sealed.content).figures


@dataclass
class Archive:
    """One file's sessions, in order. KBS's has its whole list of members too."""

    name: str
    sessions: list[Packed] = field(default_factory=list)
    members: list[Stranger] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def first_date(self) -> datetime.date:
        return self.sessions[0].session.details.date if self.sessions else datetime.date.min

    @property
    def is_large(self) -> bool:
        return len(self.sessions) > 1 or bool(self.members)

    def put_in(self, work: Work, asking: Asking) -> FileOutcome:
        outcome = FileOutcome(self.name, notes=list(self.notes))
        own = {each.session.id for each in self.sessions}
        new = [each for each in self.sessions if not stored.has(work.db, each.session.id)]
        outcome.known = len(self.sessions) - len(new)
        recogniser = Recogniser(work, asking, outcome)
        newcomers = [each.person for each in self.members if not recogniser.known(each.person.id)]
        who = recogniser.identify(self.members)
        if outcome.known:
            self._name_the_unnamed(work, recogniser, who, outcome)
        for packed in self.sessions:
            id, status, details = packed.session.id, NightStatus.SAME, packed.session.details
            if not stored.has(work.db, id):
                who |= recogniser.identify(e for e in packed.people if e.person.id not in who)
                if _is_here(work, packed, who, own, outcome):
                    id = outcome.session or id
                else:
                    _add(work, packed, asking.rehearsal)
                    outcome.added += 1
                    status = NightStatus.NEW
            outcome.nights.append(ImportedNight(id, details.date, details.title, status))
        for person in newcomers:
            if Flag.INACTIVE in person.flags:  # whatever they played in these sessions
                people.note(work.db, person.id)
        if len(own) == 1 and stored.has(work.db, only := min(own)):
            outcome.session = only
        work.tell()
        return outcome

    def _name_the_unnamed(
        self,
        work: Work,
        recogniser: Recogniser,
        who: dict[PersonId, PersonId],
        outcome: FileOutcome,
    ) -> None:
        """These sessions were once imported without their list of members."""
        for person, _, stand_in in self.members:
            unnamed = recogniser.everyone.get(stand_in)
            if unnamed and unnamed.forename == "Player" and unnamed.id != who[person.id]:
                merging.absorb(work, unnamed.id, who[person.id])


def _revisions(session: Session) -> Iterator[Revision]:
    ids = (f"{prefix}{n:04x}" for prefix in [new_id()[:28]] for n in count())  # quick to index
    for section in session.sections:
        yield Revision(next(ids), (section.id, Kind.LAYOUT, ""), section.layout)
        for kind, attribute in RECORDS.items():
            for which, content in getattr(section, attribute).items():
                yield Revision(next(ids), (section.id, kind, which), content)


def _is_here(
    work: Work,
    packed: Packed,
    who: dict[PersonId, PersonId],
    own: Container[str],
    outcome: FileOutcome,
) -> bool:
    """As another file, or as it was scored here: most pairs have much the same figure."""
    details = packed.session.details
    others = [each for each in stored.on_day(work.db, details.date) if each.id not in own]
    if not others:
        return False
    figures = packed.figures
    rows = figures["standing"]
    players: dict[str, set[PersonId | None]] = {each["entrant_id"]: set() for each in rows}
    for each in figures["standing_player"]:
        players.get(each["entrant_id"], set()).add(who[each["person_id"]])
    for other in others:
        showings, gaps = standings.showings(work.db, other), []
        for row in rows:
            same = [each for each in showings if set(each.players) == players[row["entrant_id"]]]
            figure = row["score"] if row["percent"] is None else row["percent"]
            same = same or [each for each in showings if each.number == row["number"]]
            gaps += [abs(figure - each.figure) for each in same[:1]]
        if sum(each < _NEAR for each in gaps) >= _MOSTLY * max(len(rows), len(showings)):
            outcome.known += 1
            outcome.session = other.id
            if max(gaps) > _EQUAL:
                outcome.notes.append(
                    f"{_named(other.details)} is already here with slightly different scores, and "
                    "was kept. To take the file’s, move that session to the bin and import again."
                )
            return True
    return False


def _add(work: Work, packed: Packed, rehearsal: bool) -> None:
    """It names people by the file's ids, each of which is now a person here, or merged into one."""
    session, club = packed.session, work.club.settings.club
    if sessions.on_the_same_day(work, session.details, session.id):
        session = replace(session, details=sessions.with_free_suffix(work, session.details, ""))
    stored.add(
        work.db,
        replace(session, club=club if club.name else session.club, event=events.alone(work)),
    )
    sealed_sessions.add(work.db, packed.sealed, with_copy=not rehearsal)


def _named(details: Details) -> str:
    return f"{details.title} of {details.date:%d/%m/%Y}"
