"""The console's JSON for the computer that Trickbox runs on: its health, sticks and alerts."""

import datetime
from collections.abc import Iterator
from math import inf
from typing import Literal

from pydantic import BaseModel, Field

from appliance import __version__
from appliance.club.app import available_backups
from appliance.club.app.services import Services
from appliance.club.backups import damage_notice
from appliance.club.box import health
from appliance.club.box.controller import Box
from appliance.club.ports.hardware import Light, Wifi, WifiState
from appliance.club.usb import stick_names
from appliance.club.usb.stick_contents import WriteAttempt
from appliance.club.usb.stick_names import StickOwner
from appliance.messages import Message
from appliance.model.box.backup_description import BackupDescription
from appliance.model.text import numbered

_LOW_SPACE = 200_000_000  # bytes
_HOT = 80  # A Pi slows itself down at this many degrees Celsius.


class BackupOffer(BaseModel):
    id: str
    place: available_backups.BackupLocation
    name: str
    about: BackupDescription
    fewer_entries: int = Field(description="Results and corrections, than are here now")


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


class Alert(BaseModel):
    text: Message
    page: Literal["wifi", "backups", "health"] = Field(description="Where on the console to look")


class HardwareView(BaseModel):
    model: str
    light: Light
    switching_off: bool
    temperature: float | None
    under_voltage: bool | None
    wifi: Wifi
    sticks: list[StickView]
    pulled_out: bool
    last_stick: WriteAttempt | None
    has_club_stick: bool
    scorers_sticks: list[ScorersStickView]
    takes_updates: bool = Field(description="It was made from the image")
    updating: bool


class BoxView(BaseModel):
    version: str
    time: datetime.datetime
    free_bytes: int
    last_backup: BackupDescription | None
    recovery: str = Field(description="Unread news of damaged data, with a paragraph on each line")
    lost_sessions: list[str] = Field(description="The titles of those that have no good copy")
    alerts: list[Alert]
    hardware: HardwareView | None = Field(description="Null on an ordinary computer")


def box_view(services: Services) -> BoxView:
    """Returns the computer's health and alerts, with its hardware if it is a box."""
    club, backups, box = services.club, services.backups, services.box
    free = health.free_bytes(club)
    alerts = _alerts(box) if box else []
    if backups.problem:
        alerts.append(Alert(text=backups.problem, page="backups"))
    if club.cannot_save:
        alerts.append(
            Alert(
                text=Message("Trickbox cannot save. {cause}", cause=club.cannot_save), page="health"
            )
        )
    elif free < _LOW_SPACE:
        alerts.append(
            Alert(text=Message("There is very little room left for results."), page="health")
        )
    return BoxView(
        version=__version__,
        time=datetime.datetime.now(datetime.UTC),
        free_bytes=free,
        last_backup=backups.latest(),
        recovery=damage_notice.notice(club),
        lost_sessions=damage_notice.lost_titles(club),
        alerts=alerts,
        hardware=_hardware(services, box) if box else None,
    )


def _hardware(services: Services, box: Box) -> HardwareView:
    condition, usb = box.condition, box.usb
    in_the_box = {slot.proof: id for id, slot in usb.slots.items()}
    return HardwareView(
        model=condition.model,
        light=box.light,
        switching_off=box.switching_off,
        temperature=condition.temperature,
        under_voltage=condition.under_voltage,
        wifi=condition.wifi,
        sticks=[
            StickView(
                id=id,
                clubs=usb.is_clubs_stick(slot),
                scorers=usb.owner(slot) is StickOwner.SCORER,
                visit=slot.visit,
                backups=len(slot.backups),
                brought=slot.contents.brought,
            )
            for id, slot in usb.slots.items()
        ],
        pulled_out=usb.pulled_out,
        last_stick=usb.last_attempt(),
        has_club_stick=stick_names.has_clubs_stick(services.club),
        scorers_sticks=[
            ScorersStickView(
                id=each.id, label=each.label, named=each.named, stick=in_the_box.get(each.proof)
            )
            for each in stick_names.scorers_sticks(services.club)
        ],
        takes_updates=box.updates is not None,
        updating=box.updating,
    )


def _wifi_is_full(tables_without: tuple[int, ...]) -> Message:
    if not tables_without:
        return Message("The Wi-Fi is full, so phones that are not needed may be put off it.")
    return Message(
        "The Wi-Fi is full, and has no device from {tables}. "
        "Ask anybody who is not scoring to switch their Wi-Fi off.",
        tables=numbered("table", tables_without),
    )


def _alerts(box: Box) -> list[Alert]:
    if box.helper_problem:
        return [Alert(text=box.helper_problem, page="health")]
    return [
        *(Alert(text=text, page="wifi") for text in _wifi_alerts(box)),
        *(Alert(text=text, page="health") for text in _health_alerts(box)),
    ]


def _wifi_alerts(box: Box) -> Iterator[Message]:
    wifi, report = box.condition.wifi, box.admission.report
    if wifi.failed:
        yield Message("The box's own Wi-Fi is not working. It keeps trying to restart it.")
    if wifi.rolled_back:
        yield Message("The Wi-Fi would not start with the new settings, so the old ones are back.")
    if box.condition.network.is_for_setting_up:
        yield Message("The Wi-Fi still has its set-up password, which anybody could know.")
    if wifi.state is WifiState.UP and any(e.state is WifiState.DOWN for e in wifi.radios):
        yield Message(
            "One of the radios is not working, so fewer devices can join. The box keeps trying."
        )
    if wifi.firmware_fell_back:
        yield Message(
            "The built-in radio has gone back to its standard firmware, which takes only 7 devices."
        )
    free = inf if wifi.limit is None else wifi.limit - wifi.devices
    # One free place still counts as full if a device was dropped to make it.
    is_crowded = free <= 0 or (free == 1 and bool(report.turned_away))
    if report.no_room:
        yield Message(
            "The Wi-Fi has no room for every table. Plug in an adapter, or score some on paper."
        )
    elif is_crowded:
        yield _wifi_is_full(report.tables_without)


def _health_alerts(box: Box) -> Iterator[Message]:
    condition = box.condition
    if condition.under_voltage:
        yield Message("The power supply is too weak, which can damage the memory card.")
    if (condition.temperature or 0) >= _HOT:
        yield Message("The box is too hot. Give it some air.")
    for problem in dict.fromkeys(condition.boot_problems):
        yield Message("On the memory card, {problem}", problem=problem)
    if box.panel.problem:
        yield box.panel.problem
