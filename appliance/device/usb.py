"""Finding USB sticks, through udev."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pyudev

from appliance.club.ports.hardware import Stick
from appliance.model.text import one_line

MOUNTS = Path("/run/trickbox/sticks")
FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext4", "ext3", "ext2")
# A Mac adds an EFI partition, and hides it.
_EFI = ("c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef")


@dataclass(frozen=True)
class Disk:
    """A USB disk, and the partition of it that would be mounted."""

    stick: Stick
    name: str  # This is the kernel's name for the disk.
    # This is the device node of the partition to write to. It is empty if none will do.
    node: str = ""
    file_system: str = ""


def disks() -> list[Disk]:
    """Returns the USB disks, except empty card readers and any that the box itself is using."""
    found, in_use = [], _mounted_elsewhere()
    for disk in pyudev.Context().list_devices(subsystem="block", DEVTYPE="disk"):
        if disk.find_parent("usb") and _size(disk):
            parts = [disk, *(each for each in disk.children if each.subsystem == "block")]
            if not any(each.device_node in in_use or _number(each) in in_use for each in parts):
                found.append(_describe(disk, parts))
    return found


@contextmanager
def watching(changed: Callable[[], None]) -> Iterator[None]:
    """Calls `changed` whenever a block device changes, for the duration of the block."""
    monitor = pyudev.Monitor.from_netlink(pyudev.Context())
    monitor.filter_by("block")
    observer = pyudev.MonitorObserver(monitor, callback=lambda _: changed())
    observer.start()
    try:
        yield
    finally:
        observer.stop()


def _describe(disk: pyudev.Device, parts: list[pyudev.Device]) -> Disk:
    """Describes a disk. If it has partitions, the largest that we can use is chosen."""
    stick_id = f"{disk.sys_name}-{_text(disk, 'DISKSEQ') or _text(disk, 'USEC_INITIALIZED')}"
    ready = all("USEC_INITIALIZED" in each.properties for each in parts)
    usable = [
        each
        for each in parts
        if _text(each, "ID_FS_TYPE") in FILE_SYSTEMS
        and _text(each, "ID_PART_ENTRY_TYPE") not in _EFI
    ]
    if not usable:
        return Disk(Stick(stick_id, ready=ready), disk.sys_name)
    part = max(usable, key=lambda each: (each != disk, _size(each)))
    label = one_line(_text(part, "ID_FS_LABEL").replace("_", " "))
    stick = Stick(stick_id, label, _text(part, "ID_FS_UUID"), ready)
    return Disk(stick, disk.sys_name, part.device_node, _text(part, "ID_FS_TYPE"))


def _text(device: pyudev.Device, name: str) -> str:
    return str(device.properties.get(name, ""))


def _number(device: pyudev.Device) -> str:
    return f"{_text(device, 'MAJOR')}:{_text(device, 'MINOR')}"


def _size(device: pyudev.Device) -> int:
    return int(device.attributes.get("size") or 0)


def _mounted_elsewhere() -> set[str]:
    """Returns the numbers and names of the devices that are mounted outside `MOUNTS`.

    Both are needed: the root may be listed as /dev/root, and btrfs has no number.
    """
    in_use: set[str] = set()
    for line in Path("/proc/self/mountinfo").read_text(errors="replace").splitlines():
        fields = line.split(" ")
        if not Path(fields[4]).is_relative_to(MOUNTS):
            in_use.update((fields[2], fields[-2]))
    return in_use
