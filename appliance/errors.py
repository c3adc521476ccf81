"""The errors that Trickbox raises when it refuses something.

Each has a `Message` for the user: what is wrong, where, and what to do.
"""

from appliance.messages import Message


class TrickboxError(Exception):
    """Something was refused, and nothing was changed. `field` names the input at fault."""

    def __init__(self, message: Message, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class InvalidError(TrickboxError):
    """The input could never be right."""


class FaultyFileError(InvalidError):
    """A file has faults. The message tells of them all, and `faults` has each by itself."""

    def __init__(self, message: Message, faults: list[Message], *, field: str | None) -> None:
        super().__init__(message, field=field)
        self.faults = faults


class ConflictError(TrickboxError):
    """The input clashes with what is already recorded."""


class NotFoundError(TrickboxError):
    """The thing asked for does not exist."""


class ForbiddenError(TrickboxError):
    """This caller may not see or do that."""


class SignInError(TrickboxError):
    """The director's PIN is needed, or was wrong."""


class RestoredError(TrickboxError):
    """The data has gone back to a backup since the caller last looked."""


class TooSoonError(TrickboxError):
    """There have been too many wrong PINs."""


class BusyError(TrickboxError):
    """Too much has been asked at once. The same request may succeed in a moment."""


class AnalysisError(TrickboxError):
    """The double dummy solver failed, or took too long."""


class StorageError(TrickboxError):
    """The data folder cannot be read or written.

    If the problem is with one `file`, the message begins with that file's path.
    """

    def __init__(self, problem: Message, *, file: str = "") -> None:
        named = Message("{file}: {problem}", file=file, problem=problem)
        super().__init__(named if file else problem)
        self.problem = problem
        self.file = file


class DamagedDataError(StorageError):
    """The database does not hold what was written to it."""


class DamagedSessionError(NotFoundError):
    """A session cannot be read, and there is no good copy of it."""


class DeviceError(TrickboxError):
    """A part of the box did not do as it was asked."""


class UplinkError(TrickboxError):
    """A website could not be reached, or refused what it was sent."""
