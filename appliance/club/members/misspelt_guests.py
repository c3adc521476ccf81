"""Keeping a guest's mistyped name out of the club's list, once it has been put right."""

from difflib import SequenceMatcher

from appliance.club.core.club import UnitOfWork
from appliance.club.members import member_merge
from appliance.model.members.membership import seats_in
from appliance.model.people.person import Contact, Person, PersonId
from appliance.store.members import attendance, people

_MIN_SIMILARITY = 0.8  # Two letters in ten may differ.


def merge_into(
    work: UnitOfWork, session_id: str, named: Person, displaced: PersonId | None, typed: bool
) -> None:
    """Merges into `named` any guest of nearly that name who was added for this session.

    The guest is the one whose seat `named` has taken, or any that was cleared before `named` was
    typed. The history then leads to the right name, and so does a phone that joined under the wrong
    one.
    """
    state = work.session_state(session_id)
    in_use = seats_in(state.session).keys() | {each.person for each in state.devices.live}
    for guest in [each for each in work.club.people.values() if each.guest]:
        replaced = guest.id == displaced or (typed and guest.id not in in_use)
        if replaced and guest.id != named.id and _looks_like(guest, named):
            only_here = attendance.ever_named_in(work.db, guest.id) == {session_id}
            if only_here and not guest.flags and people.contact(work.db, guest.id) == Contact():
                member_merge.transfer_results(work, guest.id, named.id)


def _looks_like(guest: Person, named: Person) -> bool:
    if guest.national_id and named.national_id and guest.national_id != named.national_id:
        return False
    return (
        SequenceMatcher(None, guest.name.casefold(), named.name.casefold()).ratio()
        >= _MIN_SIMILARITY
    )
