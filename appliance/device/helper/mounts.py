"""Mounting a USB stick for the service. It names the stick; the helper finds the device."""

import stat
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from appliance.device.helper.machine import Machine
from appliance.device.usb import MOUNTS, Disk
from appliance.device.volume import FOLDER
from appliance.errors import DeviceError
from appliance.messages import Message

_COMMON_OPTIONS = "noexec,nosuid,nodev,noatime"
_OWNER_OPTIONS = "uid={uid},gid={gid},umask=077"
# FAT and exFAT have no links, and ntfs-3g takes no option against them; `MountedVolume` follows
# none. An ext4 disk can ask for a kernel panic on error, unless told otherwise. Without dirsync, a
# stick that is pulled out can have half a name in a folder, which cannot be repaired.
_DRIVERS = {
    "vfat": ("vfat", f"{_OWNER_OPTIONS},utf8,dirsync,errors=remount-ro,time_offset={{utc_offset}}"),
    "exfat": ("exfat", f"{_OWNER_OPTIONS},iocharset=utf8,dirsync,errors=remount-ro"),
    "ntfs": ("ntfs-3g", f"{_OWNER_OPTIONS},windows_names"),
}
_EXT = ("ext4", "nosymfollow,errors=remount-ro")
# This file lists the sticks that were not unmounted, one serial number to a line.
_LEFT_OPEN = "/var/lib/trickbox-helper/sticks-left-open"
_MOST_REMEMBERED = 20


class Mounts:
    """Mounts and unmounts USB sticks, one at a time."""

    def __init__(
        self, machine: Machine, disks: Callable[[], list[Disk]], uid: int, gid: int
    ) -> None:
        self._machine, self._disks = machine, disks
        self._owner = {"uid": uid, "gid": gid}
        self._whole = machine.path(MOUNTS / "whole")
        self._ours = machine.path(MOUNTS / "part" / FOLDER)
        self._lock = threading.Lock()

    def mount(self, stick_id: str, utc_offset: Annotated[int, Field(ge=-720, le=840)] = 0) -> Path:
        """Mounts a stick, and returns its top folder.

        Only FAT keeps its files' times in local time, so it needs `utc_offset`, in minutes.
        """
        with self._lock:
            disk = self._find(stick_id)
            self._unmount_all()  # A service that crashed may have left a stick mounted.
            if disk.file_system == "vfat":
                self._repair_if_left_open(disk)
            driver, options = _DRIVERS.get(disk.file_system, _EXT)
            options = f"{_COMMON_OPTIONS},{options.format(**self._owner, utc_offset=utc_offset)}"
            self._machine.run("mount", "-t", driver, "-o", options, disk.node, str(self._whole))
            return self._whole if disk.file_system in _DRIVERS else self._open_to_the_service()

    def unmount(self, stick_id: str) -> None:
        """Unmounts a stick. It succeeds only if everything has been written to it."""
        with self._lock:
            if not self._unmount_all():
                raise DeviceError(Message("The stick could not be unmounted."))
            disk = self._find(stick_id)
            self._machine.run("sync", disk.node)
            self._remember([each for each in self._left_open() if each != disk.stick.serial])

    def _repair_if_left_open(self, disk: Disk) -> None:
        """Runs fsck on a stick that was pulled out of this box too soon, or else notes the mount.

        FAT has no journal. Damage from anywhere else is not ours to repair.
        """
        if disk.stick.serial in (left_open := self._left_open()):
            self._machine.try_run("fsck.vfat", "-a", disk.node)
        elif disk.stick.serial:
            self._remember([*left_open, disk.stick.serial])

    def _left_open(self) -> list[str]:
        return self._machine.read(_LEFT_OPEN).splitlines()

    def _remember(self, serials: list[str]) -> None:
        with suppress(DeviceError):  # A full memory card must not keep the results from a stick.
            self._machine.save(_LEFT_OPEN, "\n".join(serials[-_MOST_REMEMBERED:]))

    def _find(self, stick_id: str) -> Disk:
        for disk in self._disks():
            if disk.stick.id == stick_id and disk.node:
                return disk
        raise DeviceError(Message("That stick is not in the box."))

    def _unmount_all(self) -> bool:
        """Unmounts whatever is mounted, and returns whether that was done cleanly."""
        clean = True
        for point in map(str, (self._ours, self._whole)):
            mounted = self._machine.try_run("findmnt", "--mountpoint", point) is not None
            if mounted and self._machine.try_run("umount", point) is None:
                self._machine.try_run("umount", "--lazy", point)
                clean = False
        return clean

    def _open_to_the_service(self) -> Path:
        """Gives the service a folder on an ext4 stick, and returns the top folder to use.

        ext4 files have owners. If the rest of the stick is private, only our folder is shown.
        """
        folder = self._whole / FOLDER
        with suppress(OSError):  # The service then meets the same error, and reports it.
            folder.mkdir()
            folder.chmod(0o777)
        readable = stat.S_IROTH | stat.S_IXOTH
        if self._whole.stat().st_mode & readable == readable or folder.is_symlink():
            return self._whole
        if self._machine.try_run("mount", "--bind", str(folder), str(self._ours)) is None:
            return self._whole
        return self._ours.parent
