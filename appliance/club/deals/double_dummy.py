"""Works out makeable contracts in the background."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from appliance.analysis.solver import Solver
from appliance.bridge.deals import Deal
from appliance.club.core.background import run_periodically
from appliance.club.core.club import Club
from appliance.errors import NotFoundError
from appliance.messages import NO_MESSAGE
from appliance.store.sessions import deals

_POLL_INTERVAL = 2  # seconds


class DoubleDummyJob:
    """The background job that solves each stored deal double dummy, and saves the result."""

    def __init__(self) -> None:
        self.problem = NO_MESSAGE  # This says why no deal can be solved, if none can.
        self._solver = Solver()
        self._failed: set[Deal] = set()  # These are tried again at the next start.
        self._stopping = False

    @contextmanager
    def running(self, club: Club) -> Iterator[None]:
        """Runs the job in a thread until the `with` block ends."""
        with run_periodically(lambda: self.poll(club), _POLL_INTERVAL):
            try:
                yield
            finally:
                self._stopping = True
                self._solver.stop()

    def poll(self, club: Club) -> None:
        """Solves every unsolved deal. No lock is held while DDS runs, so no result waits for it."""
        while not (self.problem or self._stopping) and (deal := self._next(club)):
            self._failed.add(deal)
            try:
                makeable = self._solver.solve(deal)
            except NotFoundError as error:
                self.problem = error.message
                club.notify_console()
                return
            if makeable is None:
                if not self._stopping:
                    logging.getLogger("trickbox").warning("DDS could not solve a deal")
                continue
            with club.transaction() as work:
                deals.save_solution(work.db, deal, makeable)
                for session in (each.session for each in club.cached_sessions):
                    if any(each.deal == deal for each in session.deals.values()):
                        work.reload(session.id)
                work.notify([])
            self._failed.discard(deal)

    def _next(self, club: Club) -> Deal | None:
        with club.database.reading() as db:
            return next((each for each in deals.unsolved(db) if each not in self._failed), None)
