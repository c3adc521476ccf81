"""The service's access to USB sticks: the helper mounts each, and the service writes to it."""

import errno
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from appliance.club.ports.hardware import Stick, StickError, StickState
from appliance.device.system import HelperClient
from appliance.device.usb import Disk
from appliance.device.volume import MountedVolume
from appliance.errors import DeviceError

_STATE_BY_ERRNO: dict[int | None, StickState] = {
    errno.ENOSPC: StickState.FULL,
    errno.EDQUOT: StickState.FULL,
    errno.EROFS: StickState.READ_ONLY,
    errno.EACCES: StickState.READ_ONLY,
    errno.EPERM: StickState.READ_ONLY,
}
_LAG = 1.0  # A stick that has been pulled out may still be listed for this many seconds.


class UsbSticks:
    """Lists the attached sticks, and has the root helper mount them."""

    def __init__(
        self, helper: HelperClient, disks: Callable[[], list[Disk]], lag: float = _LAG
    ) -> None:
        self._helper, self._disks, self._lag = helper, disks, lag

    def attached(self) -> list[Stick]:
        return [disk.stick for disk in self._disks()]

    @contextmanager
    def mounted(self, stick: Stick, utc_offset: int) -> Iterator[MountedVolume]:
        """Mounts a stick for the duration of the block. A failure is raised as `StickError`."""
        if any(disk.stick.id == stick.id and not disk.node for disk in self._disks()):
            raise StickError(StickState.UNFORMATTED)
        try:
            top = self._helper.mount(stick.id, utc_offset)
            try:
                yield MountedVolume(top)
            except BaseException:
                with suppress(DeviceError):  # The first failure is the one to report.
                    self._helper.unmount(stick.id)
                raise
            self._helper.unmount(stick.id)
        except (OSError, DeviceError) as error:
            logging.getLogger("trickbox").warning("A stick failed", exc_info=error)
            raise StickError(self._cause(stick, error)) from error

    def _cause(self, stick: Stick, error: Exception) -> StickState:
        """Works out why a stick failed. One that has been pulled out can give any error at all."""
        time.sleep(self._lag)
        if stick.id not in (each.id for each in self.attached()):
            return StickState.PULLED_OUT
        return _STATE_BY_ERRNO.get(getattr(error, "errno", None), StickState.FAILED)
