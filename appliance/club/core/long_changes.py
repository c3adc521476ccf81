"""Changes that take too long to make while results wait. They are made on a copy of the club."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from appliance.club.core.club import Club, Work
from appliance.store.backups import private_copy


@contextmanager
def copy_of(club: Club) -> Iterator[Club]:
    """Yields a temporary copy of the club, whose changes do not reach the original."""
    with (
        private_copy.folder_with_copy(club.database) as folder,
        closing(Club(folder, scratch=True)) as copy,
    ):
        yield copy


@contextmanager
def working(club: Club) -> Iterator[Work]:
    """Opens a transaction on a copy of the club, and afterwards copies its changes back.

    Unlike `Club.transaction`, it locks the club only while the changed rows are brought back.

    A sealed session that is changed comes back sealed, as one row. The history of any other session
    comes back only if nothing has been added to any history meanwhile.
    """
    with copy_of(club) as copy:
        before = private_copy.working_rows(copy.database)
        with copy.working() as work:
            yield work
            private_copy.seal_again(work.db, before)
        found = private_copy.differences(before, private_copy.working_rows(copy.database))
        changed = private_copy.send_sessions_ahead(copy.database, club.database, found, before)
        with club.database.without("foreign_keys"):  # The copy has checked them.
            with club.working() as work:
                private_copy.bring_back(work.db, found, before, changed)
            club.forget_everything()
