"""Reads KBS's members, with the numbers by which its sessions refer to them."""

from dataclasses import dataclass, field

from appliance.errors import InvalidError
from appliance.formats.members import sheets, values
from appliance.formats.past_session import ImportedPerson, stable_id
from appliance.messages import Message
from appliance.model.people.person import Contact, Person

_CELLS = 7


@dataclass
class KbsMembers:
    """KBS's members by number, with placeholders for numbers that its list lacks."""

    listed: dict[int, ImportedPerson] = field(default_factory=dict)
    unlisted: dict[int, ImportedPerson] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)

    def player(self, number: int) -> ImportedPerson | None:
        """Returns the member with a KBS number, or None for 0, which is nobody.

        A number that is not in the list gets a placeholder such as "Player 12", as in KBS.
        """
        if not number or number in self.listed:
            return self.listed.get(number)
        return self.unlisted.setdefault(number, ImportedPerson(_unlisted(number)))


def read(contact: bytes | None) -> KbsMembers:
    """Reads KBS's list of members.

    An unknown flag or a missing name is tolerated, so that the member's results are not lost.
    """
    members = KbsMembers()
    try:
        rows = sheets.contact_js(contact).rows[1:] if contact else []
    except InvalidError as error:
        raise InvalidError(
            Message("Its list of members: {reason}", reason=error.message)
        ) from error
    for row in rows:
        written, surname, forename, email, phone, national_id, letters = (
            *row.cells,
            *[""] * (_CELLS - len(row.cells)),
        )
        number, name = int(written), f"{forename} {surname}".strip()
        if number in members.listed:
            raise InvalidError(
                Message("Its list of members has number {number} twice.", number=number)
            )
        if odd := sorted(set(filter(str.isalnum, letters.lower())) - values.FLAG_LETTERS.keys()):
            members.notes.append(
                Message(
                    "{name} has a flag that is not known, “{letters}”.",
                    name=name,
                    letters="".join(odd),
                )
            )
        person = Person(
            stable_id("kbs", number, Person("", forename, surname).plain_name),
            *((forename, surname) if name else ("Player", str(number))),
            national_id=values.national_id(national_id),
            flags=frozenset(
                flag for each, flag in values.FLAG_LETTERS.items() if each in letters.lower()
            ),
        )
        members.listed[number] = ImportedPerson(person, Contact(email, phone), _unlisted(number).id)
    return members


def _unlisted(number: int) -> Person:
    return Person(stable_id("kbs", number), "Player", str(number))
