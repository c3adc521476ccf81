"""The computer's health for the director, and diagnostics for somebody who is helping them."""

import datetime
import logging
import platform
import shutil
import traceback
from collections import deque
from dataclasses import asdict
from pathlib import Path

from appliance import __version__
from appliance.club.backups import damage_notice
from appliance.club.backups.backup_scheduler import BackupScheduler
from appliance.club.box.controller import Box
from appliance.club.core.club import Club
from appliance.club.sessions import lifecycle
from appliance.store.db import schema

_MOST_EVENTS = 300


class RecentLogRecords(logging.Handler):
    """A log handler that keeps the time and place of recent records.

    It drops the values in a message, which can hold names.
    """

    def __init__(self) -> None:
        super().__init__()
        self.kept: deque[tuple[datetime.datetime, dict[str, object]]] = deque(maxlen=_MOST_EVENTS)

    def emit(self, record: logging.LogRecord) -> None:
        when = datetime.datetime.fromtimestamp(record.created, datetime.UTC)
        event: dict[str, object] = {
            "level": record.levelname,
            "where": f"{record.module}:{record.lineno}",
        }
        # Our own message is kept as its template, before any value is put into it.
        if record.name == "trickbox":
            event["what"] = str(record.msg)
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            event["error"] = f"{type(error).__name__} {getattr(error, 'errno', '') or ''}".strip()
            event["trace"] = [f"{Path(each.filename).name}:{each.lineno}" for each in frames]
        self.kept.append((when, event))


def free_bytes(club: Club) -> int:
    return shutil.disk_usage(club.folder).free


def diagnostics(
    club: Club, backups: BackupScheduler, box: Box | None, events: RecentLogRecords
) -> dict[str, object]:
    """Returns a report on the computer that is safe to send to somebody outside the club.

    Each item is chosen by name, and none is anything that a person typed.
    """

    def shown(moment: datetime.datetime) -> str:
        return club.local_time(moment).isoformat(timespec="seconds")

    latest = backups.latest()
    return {
        "version": __version__,
        "data_format": schema.HEAD,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "time": shown(club.local_now()),
        "time_zone": club.settings.time_zone,
        "free_bytes": free_bytes(club),
        "data_bytes": club.database.path.stat().st_size,
        "people": len(club.people),
        "sessions": len(lifecycle.every(club)),
        "last_backup": latest and shown(latest.made),
        "backup_failing": bool(backups.problem),
        "went_back_to_a_backup": bool(damage_notice.notice(club)),
        "box": box and _box_diagnostics(box),
        "events": [{"when": shown(when), **event} for when, event in list(events.kept)],
    }


def _box_diagnostics(box: Box) -> dict[str, object]:
    condition, last = box.condition, box.usb.last_attempt()
    network = asdict(condition.network)
    return {
        "model": condition.model,
        "helper_answers": not box.helper_problem,
        "pins_work": not box.panel.problem,
        "light": box.light,
        "temperature": condition.temperature,
        "under_voltage": condition.under_voltage,
        "clock_set": condition.clock_set,
        "problems_on_the_card": len(condition.boot_problems),
        "network": {name: network[name] for name in ("country", "channel", "ethernet", "address")},
        "wifi": asdict(condition.wifi),
        "wiring": asdict(condition.wiring),
        "sticks": [stick.attempt.state for stick in box.usb.attached.values()],
        "last_stick": last and last.state,
    }
