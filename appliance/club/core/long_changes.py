"""Changes that take too long to make while results wait. They are made on a copy of the club."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from appliance.club.core.club import Club, UnitOfWork
from appliance.store.backups import private_copy


@contextmanager
def scratch_copy(club: Club) -> Iterator[Club]:
    """Yields a temporary copy of the club, whose changes do not reach the original."""
    with (
        private_copy.folder_with_copy(club.database) as folder,
        closing(Club(folder, scratch=True)) as copy,
    ):
        yield copy


@contextmanager
def transaction_on_copy(club: Club) -> Iterator[UnitOfWork]:
    """Opens a transaction on a copy of the club, and afterwards copies its changes back.

    Unlike `Club.transaction`, it locks the club only while the changed rows are brought back.

    A sealed session that is changed comes back sealed, as one row. The history of any other session
    comes back only if nothing has been added to any history meanwhile.
    """
    with scratch_copy(club) as copy:
        before = private_copy.working_rows(copy.database)
        with copy.transaction() as work:
            yield work
            private_copy.seal_again(work.db, before)
        found = private_copy.differences(before, private_copy.working_rows(copy.database))
        changed = private_copy.stage_sealed_sessions(copy.database, club.database, found, before)
        with club.database.without_foreign_keys():  # The copy has checked them.
            with club.transaction() as work:
                private_copy.apply_differences(work.db, found, before, changed)
            club.clear_cache_and_notify()
