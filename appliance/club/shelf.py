"""The backups kept beside the database."""

import datetime
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

from appliance.store import backups
from appliance.store.backups import SUFFIX, About

_NAME = re.compile(rf"(\d+)_([a-z]+)_([\d-]+){re.escape(SUFFIX)}")
_DAYS_KEPT = 8


class Kind(StrEnum):
    AUTOMATIC = "automatic"
    REPLACED = "replaced"  # what a restore or an update put aside
    UPLOADED = "uploaded"  # waiting to be restored


_LATEST_KEPT = {Kind.AUTOMATIC: 5, Kind.REPLACED: 3, Kind.UPLOADED: 1}


@dataclass(frozen=True)
class Shelved:
    number: int  # gives the order, as the clock cannot be trusted to
    kind: Kind
    day: str
    path: Path

    def open(self) -> BinaryIO:
        return self.path.open("rb")

    def about(self) -> About | None:
        try:
            with self.open() as file:
                return backups.about(file)
        except OSError:
            return None


class Shelf:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "backups"

    def every(self, kind: Kind | None = None) -> list[Shelved]:
        """The newest first."""
        found = [
            Shelved(int(parts[1]), Kind(parts[2]), parts[3], path)
            for path in self.folder.glob(f"*{SUFFIX}")
            if (parts := _NAME.fullmatch(path.name)) and parts[2] in _LATEST_KEPT
        ]
        wanted = (each for each in found if kind in (None, each.kind))
        return sorted(wanted, key=lambda each: each.number, reverse=True)

    def next_place(self, kind: Kind, day: datetime.date) -> Path:
        number = max((each.number for each in self.every()), default=0) + 1
        return self.folder / f"{number:06}_{kind}_{day}{SUFFIX}"

    def thin_out(self) -> None:
        """Keeps the latest few of each kind, and the last automatic one of each recent day."""
        kept = {each for kind, most in _LATEST_KEPT.items() for each in self.every(kind)[:most]}
        last_of_day: dict[str, Shelved] = {}
        for each in self.every(Kind.AUTOMATIC):
            last_of_day.setdefault(each.day, each)
        kept.update(list(last_of_day.values())[:_DAYS_KEPT])
        for each in set(self.every()) - kept:
            each.path.unlink(missing_ok=True)
