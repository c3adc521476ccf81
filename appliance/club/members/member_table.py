"""Lists the club's people with when each last played, for the console's table and its search."""

import datetime
from dataclasses import dataclass

from appliance.club.core.club import Club
from appliance.club.members import activity, members
from appliance.model.people.grades import format_grade, percent_of
from appliance.model.people.person import Flag

_NO_LONGER_PLAYING = frozenset({Flag.INACTIVE, Flag.DECEASED})


@dataclass(frozen=True)
class ListedMember:
    """A row of the list of members and guests."""

    id: str
    forename: str
    surname: str
    national_id: str
    guest: bool
    flags: list[Flag]
    grade: str  # This is a percentage or a band, or is empty.
    grade_percent: float | None  # A band counts as its middle.
    last_played: datetime.date | None


def listed(club: Club, query: str = "", most: int | None = None) -> list[ListedMember]:
    """Returns everybody who matches a query, by surname.

    With `most`, those who still play come first, so that they are not the ones left out.
    """
    found = members.search(club, query, everybody=True)
    if most:
        found = sorted(found, key=lambda each: bool(each.flags & _NO_LONGER_PLAYING))[:most]
    last_played = activity.last_played(club) if found else {}
    return [
        ListedMember(
            id=each.id,
            forename=each.forename,
            surname=each.surname,
            national_id=each.national_id,
            guest=each.guest,
            flags=sorted(each.flags),
            grade=format_grade(each.grade),
            grade_percent=None if each.grade is None else float(percent_of(each.grade)),
            last_played=last_played.get(each.id),
        )
        for each in found
    ]
