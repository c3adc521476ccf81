"""How far a long job, such as an import or a restore, has got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from appliance.messages import NO_MESSAGE, Message

# It is called with what is being done, and the fraction of that which is done.
Progress = Callable[[Message, float], None]


@dataclass(frozen=True)
class JobProgress:
    """The step that a job is on, and the fraction of it that is done."""

    doing: Message = NO_MESSAGE  # It is empty when the job is not running.
    share: float = 0  # It is also 0 throughout a step that has nothing to count.


class ProgressReport:
    """Holds a job's latest progress, which another thread can read without waiting."""

    def __init__(self) -> None:
        self.latest = JobProgress()

    def set(self, doing: Message, share: float = 0) -> None:
        self.latest = JobProgress(doing, share)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Clears the progress when the block ends, however it ends."""
        try:
            yield
        finally:
            self.latest = JobProgress()
