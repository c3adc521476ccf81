"""The console's JSON for the sticks that are in the box, or that have been named."""

import datetime

from pydantic import BaseModel, Field

from appliance.club.core.club import Club
from appliance.club.usb import stick_names
from appliance.club.usb.attached_stick import WriteAttempt
from appliance.club.usb.stick_names import StickOwner
from appliance.club.usb.usb_writer import UsbWriter


class StickView(BaseModel):
    id: str
    clubs: bool = Field(description="It is the one marked as the club's")
    scorers: bool = Field(description="It is named as a scorer's")
    visit: WriteAttempt
    backups: int = Field(description="How many it holds that could be restored")
    brought: list[str] = Field(description="The first few importable files that are not ours")


class ScorersStickView(BaseModel):
    id: str
    label: str
    named: datetime.date
    stick: str | None = Field(description="Its id in `sticks`, if it is in the box")


def stick_views(usb: UsbWriter) -> list[StickView]:
    """Returns the sticks that are in the box."""
    return [
        StickView(
            id=id,
            clubs=usb.is_clubs_stick(stick),
            scorers=usb.owner(stick) is StickOwner.SCORER,
            visit=stick.attempt,
            backups=len(stick.backups),
            brought=stick.contents.brought,
        )
        for id, stick in usb.attached.items()
    ]


def scorers_stick_views(club: Club, usb: UsbWriter) -> list[ScorersStickView]:
    """Returns the sticks that are named as a scorer's, whether or not they are in the box."""
    in_the_box = {stick.proof: id for id, stick in usb.attached.items()}
    return [
        ScorersStickView(
            id=each.id, label=each.label, named=each.named, stick=in_the_box.get(each.proof)
        )
        for each in stick_names.scorers_sticks(club)
    ]
