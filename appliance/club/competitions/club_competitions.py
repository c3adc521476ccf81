"""The club's competitions: setting them up, and working them out."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from appliance.club.access import privacy
from appliance.club.core import editable, validation
from appliance.club.core.club import Club, UnitOfWork, use_case
from appliance.club.core.session_state import new_id
from appliance.club.events import completion
from appliance.club.leagues import league_pages
from appliance.club.members import activity, members
from appliance.competitions import catalogue, roles
from appliance.competitions.ladders import Ladder
from appliance.competitions.own_competitions import key_of
from appliance.competitions.results_history import ResultsHistory
from appliance.competitions.season import Season
from appliance.errors import ConflictError, InvalidError, NotFoundError
from appliance.language import writing_in
from appliance.leagues.fixture_states import LeagueOnDay
from appliance.messages import Message
from appliance.model.members.membership import months_before
from appliance.model.people.person import Flag, PersonId
from appliance.model.sessions.plausible_dates import require_plausible_date
from appliance.model.settings.competitions import CompetitionRules, CompetitionSettings, ResultValue
from appliance.reports import competition_data
from appliance.reports.editions import Edition, editions, usual_name
from appliance.store.club import competitions
from appliance.store.members import attendance
from appliance.store.sessions import sessions
from appliance.views.leagues import LeagueView

INDEX, PLAYERS = "index", "players"  # These two pages are not competitions.
_MOST_OWN_COMPETITIONS = 50
_ID_LENGTH = 8


@dataclass(frozen=True)
class CompetitionReport:
    """All the club's competitions as they stood on one day, and their web pages."""

    club: Club
    whole_season: Season  # This has every kind of night.
    own: tuple[CompetitionRules, ...]
    league_days: tuple[LeagueOnDay, ...]
    _made: dict[str, Ladder] = field(default_factory=dict, init=False)
    _seasons: dict[frozenset[str], Season] = field(default_factory=dict, init=False)

    @property
    def season(self) -> Season:
        """The results that count for the standard competitions."""
        return self._season_for(None)

    @property
    def pages(self) -> list[str]:
        return _page_names(self.club, self.own, self.league_days)

    @property
    def is_empty(self) -> bool:
        return not (self.whole_season.history.nights or self.league_days)

    @cached_property
    def leagues(self) -> list[LeagueView]:
        return [league_pages.public_view(self.club, each) for each in self.league_days]

    @property
    def ladders(self) -> list[Ladder]:
        return list(map(self._ladder, catalogue.ladder_builders(self.own)))

    def files(self) -> dict[str, bytes]:
        """Returns every page's content, by file name."""
        return {name: self.page(name).encode() for name in self.pages}

    def page(self, name: str) -> str:
        """Returns the HTML of the page with that file name, which also says its language."""
        if name not in self.pages:
            raise NotFoundError(Message("There is no competition page “{name}”.", name=name))
        usual = usual_name(name)
        edition = next(e for e in editions(self.club.letterhead.languages) if e.file(usual) == name)
        with writing_in(edition.language):
            return self._render(usual, edition)

    def _render(self, name: str, edition: Edition) -> str:
        from appliance.reports import competitions as pages
        from appliance.reports import leagues

        key, club = name.removesuffix(".htm"), self.club.letterhead
        if key == INDEX:
            return pages.index(self.whole_season, club, edition, self.ladders, self.leagues)
        if league := next((each for each in self.leagues if each.page == name), None):
            return leagues.page(league, club, edition)
        if key == PLAYERS:
            return pages.players(self.season, club, edition, self._results, self._roles())
        ladder = self._ladder(key)
        return pages.competition(self.whole_season, club, edition, ladder, lambda: self._results)

    def _ladder(self, key: str) -> Ladder:
        if key not in self._made:
            own_id = next((each.id for each in self.own if key_of(each) == key), None)
            self._made[key] = catalogue.ladder_builders(self.own)[key](self._season_for(own_id))
        return self._made[key]

    def _season_for(self, competition_id: str | None) -> Season:
        """Returns the results that count for one of the club's own, or for the standard ones."""
        left_out, whole = self.club.settings.nights_left_out(competition_id), self.whole_season
        if left_out not in self._seasons:
            self._seasons[left_out] = replace(whole, history=whole.history.without(left_out))
        return self._seasons[left_out]

    @cached_property
    def _results(self) -> str:
        return competition_data.results(self.season)

    def _roles(self) -> dict[PersonId, list[roles.RoleRecord]]:
        until = self.season.history.until
        start, left_out = months_before(until, roles.MONTHS), self.club.settings.nights_left_out()
        with self.club.database.reading_without_lock() as db:
            return roles.roles(competitions.boards(db, start, until, left_out))


def competition_report(club: Club, until: datetime.date | None = None) -> CompetitionReport:
    """Returns the competitions as they stood on `until`, or after the last session that counts."""
    if until:
        require_plausible_date(until, "until")
    league_days = tuple(league_pages.published(club, until))
    last_day = until or datetime.date.max
    counts_masterpoints = any(e.worth is ResultValue.MASTERPOINTS for e in own_competitions(club))
    overall = completion.overall_masterpoints(club, last_day) if counts_masterpoints else {}
    with club.database.reading_without_lock() as db:
        nights = competitions.standings_until(db, last_day, overall)
        chosen, own = competitions.load_settings(db), competitions.load_rules(db)
        latest = attendance.latest_date(db)
    with club.database.lock:
        everyone, published = club.people, members.published(club)
        inactive = activity.inactive(club)
    if names := privacy.private_names(club):
        hide = names.in_text
        nights = [each._replace(title=hide(each.title)) for each in nights]
        own = tuple(replace(e, name=hide(e.name), title_has=hide(e.title_has)) for e in own)
    until = until or (nights[-1].date if nights else club.local_now().date())
    purged = frozenset(id for id, each in everyone.items() if Flag.PURGED in each.flags)
    history = ResultsHistory(nights, until, purged)
    # Who is inactive now says nothing about who was inactive then.
    if latest and until < months_before(latest, 1):
        months = club.settings.members.inactive_months
        inactive = frozenset(history.absent_since(months_before(until, months)) if months else ())
    erased = history.by_player.keys() - everyone.keys()
    anonymous = frozenset(id for id, each in everyone.items() if Flag.ANONYMOUS in each.flags)
    season = Season(history, published, chosen, inactive | erased, anonymous | erased)
    return CompetitionReport(club, season, own, league_days)


def page_names(club: Club) -> list[str]:
    """Returns the file name of each page that the competitions now have."""
    return _page_names(club, own_competitions(club), league_pages.published(club))


def _page_names(
    club: Club, own: tuple[CompetitionRules, ...], leagues: Sequence[LeagueOnDay]
) -> list[str]:
    ladders = [f"{each}.htm" for each in (INDEX, *catalogue.ladder_builders(own), PLAYERS)]
    names = ladders + [each.league.page_name for each in leagues]
    return [each.file(name) for each in editions(club.letterhead.languages) for name in names]


def competition_settings(club: Club) -> CompetitionSettings:
    """Returns the club's settings for the standard competitions."""
    with club.database.reading() as db:
        return competitions.load_settings(db)


def own_competitions(club: Club) -> tuple[CompetitionRules, ...]:
    """Returns the competitions that the club has defined for itself."""
    with club.database.reading() as db:
        return competitions.load_rules(db)


def sessions_lacking(club: Club) -> int:
    """Returns how many of the club's sessions this computer is known to lack.

    A laptop that has had only a session file must not publish ladders made from that alone.
    """
    with club.database.reading() as db:
        return max(0, competitions.most_sessions_elsewhere(db) - sessions.count_all(db))


def require_all_sessions(club: Club) -> None:
    """Refuses if this computer lacks any of the club's sessions."""
    if sessions_lacking(club):
        raise ConflictError(
            Message(
                "This computer lacks some of the club’s sessions, so its competitions would be "
                "wrong. Restore the backup from the club’s stick first."
            )
        )


@use_case
def accept_as_complete(work: UnitOfWork) -> None:
    """Records that this computer is to count as having all the club's sessions."""
    competitions.save_most_sessions_elsewhere(work.db, 0)
    work.notify([])


@use_case
def save_competition_settings(
    work: UnitOfWork, chosen: CompetitionSettings, version: str | None = None
) -> None:
    chosen = editable.programme(work.club, competitions.load_settings(work.db)).merged(
        chosen, version
    )
    chosen.check()
    competitions.save_settings(work.db, chosen)
    work.notify([])


@use_case
def save(work: UnitOfWork, rules: CompetitionRules, version: str | None = None) -> str:
    """Adds a competition whose id is empty, or else changes one. Returns its id."""
    known = {each.id: each for each in competitions.load_rules(work.db)}
    if rules.id and rules.id not in known:
        raise NotFoundError(Message("That competition has been removed."))
    if rules.id:
        rules = editable.competition(work.club, known[rules.id]).merged(rules, version)
    return _store(work, rules)


@use_case
def restore(work: UnitOfWork, rules: CompetitionRules) -> None:
    """Brings back a removed competition with its id, which kinds of night refer to."""
    if not re.fullmatch(f"[0-9a-f]{{{_ID_LENGTH}}}", rules.id):
        raise InvalidError(Message("That is not the id of a competition."), field="id")
    if any(each.id == rules.id for each in competitions.load_rules(work.db)):
        raise ConflictError(Message("That competition is already back."))
    _store(work, rules)


def _store(work: UnitOfWork, rules: CompetitionRules) -> str:
    known = {each.id: each for each in competitions.load_rules(work.db)}
    rules = replace(
        rules,
        id=rules.id or new_id()[:_ID_LENGTH],
        name=validation.checked_text(
            rules.name, "name", if_empty=Message("Enter the competition’s name.")
        ),
        title_has=validation.checked_text(rules.title_has, "title_has"),
        weekdays=tuple(sorted(set(rules.weekdays))),
    )
    rules.check()
    known[rules.id] = rules
    if len(known) > _MOST_OWN_COMPETITIONS:
        raise ConflictError(
            Message(
                "A club can have {most} competitions. Remove one first.",
                most=_MOST_OWN_COMPETITIONS,
            )
        )
    competitions.save_rules(work.db, list(known.values()))
    work.notify([])
    return rules.id


@use_case
def remove(work: UnitOfWork, competition_id: str) -> None:
    kept = [each for each in competitions.load_rules(work.db) if each.id != competition_id]
    competitions.save_rules(work.db, kept)
    work.notify([])
