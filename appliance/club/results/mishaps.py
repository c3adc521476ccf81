"""Putting a mishap right: previewed, made as one action, and undone as one."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from appliance.club.access import console_copy
from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core import previews
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.session_state import SessionState
from appliance.club.members import entrant_options, members
from appliance.club.recording import moved_recordings
from appliance.club.results import result_entry
from appliance.errors import ConflictError
from appliance.messages import Message
from appliance.model.members.membership import seats_in
from appliance.model.mishaps import wrong_names
from appliance.model.mishaps.remedy import Awards, Remedy
from appliance.model.people.person import Person, PersonId
from appliance.model.results.result import Slot
from appliance.model.results.scoring_methods import Method
from appliance.model.sessions.actors import DIRECTOR
from appliance.model.sessions.history import RecordKind, Revision, Subject
from appliance.model.sessions.verbs import Verb
from appliance.scoring.rankings.totals import one_direction_each

PREVIEW_GUEST_ID = "newcomer"  # This id stands for a guest in a preview.


@dataclass(frozen=True)
class SubstituteMishap:
    """A player who takes over a seat from some round on.

    This is the only mishap that needs the club's list of people.
    """

    slot: Slot
    round: int
    player: PersonId | Person


Mishap = Callable[[Remedy], None] | SubstituteMishap


@dataclass(frozen=True)
class RemedyPreview:
    """A remedy, with the revisions that would carry it out."""

    remedy: Remedy
    revisions: list[Revision]

    @property
    def fingerprint(self) -> str:
        """A digest that changes if the remedy would no longer do what was shown."""
        changes = [(each.subject, each.supersedes) for each in self.revisions]
        steps = [str(each) for each in self.remedy.steps]
        return previews.fingerprint(repr((changes, steps)))


def preview(club: Club, copy: ConsoleCopy, mishap: Mishap, awards: Awards) -> RemedyPreview:
    """Works out the remedy for a mishap. Nothing is saved."""
    return _preview_of(copy, _remedy(club, copy, mishap, awards))


@use_case
def apply_remedy(
    work: UnitOfWork, session_id: str, mishap: Mishap, awards: Awards, shown: str
) -> str:
    """Applies a previewed remedy, and returns the action's id.

    `shown` is the fingerprint of the preview. It is checked against the console's copy, and the
    remedy is then worked out again on the whole session.
    """
    state = work.open_session_state(session_id)
    if isinstance(mishap, SubstituteMishap) and isinstance(mishap.player, Person):
        remedy, guest = Remedy(state.session), members.find_or_add_guest(work, mishap.player)
        _require_free(remedy, mishap.slot, guest)
        wrong_names.substitute(remedy, mishap.slot, mishap.round, guest.id)
        found = _preview_of(state, remedy)
    else:
        found = preview(work.club, console_copy.copy_of(work.club, state), mishap, awards)
        remedy = _remedy(work.club, state, mishap, awards)
    if found.fingerprint != shown:
        raise previews.out_of_date_error()
    if not found.revisions:
        raise ConflictError(Message("That would change nothing."))
    revisions = _preview_of(state, remedy, {each.subject for each in found.revisions}).revisions
    revisions += moved_recordings.revisions_following(state, revisions)
    action = work.record(session_id, DIRECTOR, Verb.MISHAP, remedy.title, *revisions)
    if any(each.subject[1] is RecordKind.LINE_UP for each in revisions):
        entrant_options.refresh_after_change(work, state.session)
    work.notify()
    return action


def _remedy(club: Club, state: SessionState, mishap: Mishap, awards: Awards) -> Remedy:
    remedy = Remedy(state.session, awards)
    if isinstance(mishap, SubstituteMishap):
        _substitute(club, remedy, mishap)
    else:
        mishap(remedy)
    return remedy


def _substitute(club: Club, remedy: Remedy, mishap: SubstituteMishap) -> None:
    if isinstance(mishap.player, Person):
        members.tidied(mishap.player)  # This refuses a name that could not be saved.
        wrong_names.substitute(remedy, mishap.slot, mishap.round, PREVIEW_GUEST_ID)
        return
    person = members.find(club.people, mishap.player)
    _require_free(remedy, mishap.slot, person)
    wrong_names.substitute(remedy, mishap.slot, mishap.round, person.id)


def _require_free(remedy: Remedy, slot: Slot, person: Person) -> None:
    """Refuses a person who is playing in another seat. One may come back to the same seat."""
    if (seat := seats_in(remedy.session).get(person.id, slot)) != slot:
        raise ConflictError(
            Message(
                "{name} is already playing, in {pair}. Choose somebody else.",
                name=person.name,
                pair=remedy.name(seat.entrant),
            )
        )


def _preview_of(
    state: SessionState, remedy: Remedy, shown: Collection[Subject] = ()
) -> RemedyPreview:
    """Turns a remedy into revisions, and refuses one that could not be scored.

    Whatever was `shown` as changing is revised even if it turns out to be the same. Otherwise,
    exchanging two hidden results would tell a playing director whether they are equal.
    """
    sections = {each.id: each for each in state.session.sections}
    revisions = [
        state.revise(sections[id], kind, which, content)
        for (id, kind, which), content in remedy.changes.items()
        if state.current_content((id, kind, which)) != content or (id, kind, which) in shown
    ]
    after = state.with_revisions(revisions)
    result_entry.require_one_score_each(after.session)
    plan = after.session.sections[0].layout.plan
    if not after.session.rules.kind.has_fixed_partners and any(
        not plan or each.key not in plan.plays for each in after.session.results
    ):
        raise ConflictError(
            Message(
                "In an individual, a board is scored only where the movement has it. Give "
                "averages to the tables at which those players were due to play it."
            )
        )
    if after.session.rules.method is Method.AGGREGATE:
        _require_directions(remedy, after)
    return RemedyPreview(remedy, revisions)


def _require_directions(remedy: Remedy, after: SessionState) -> None:
    turned = any(flags.ns for each in after.session.sections for flags in each.marks.values())
    try:
        one_direction_each(remedy.session)
    except ConflictError:
        turned = True
    if turned:
        raise ConflictError(
            Message(
                "Aggregate cannot compare a board that was played in the wrong direction. Give "
                "averages in its place."
            )
        )
