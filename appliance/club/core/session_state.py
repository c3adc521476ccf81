"""A session's current state, which is built by applying the revisions in its history."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self
from uuid import uuid4

from appliance.club.core.computed_values import ComputedValues
from appliance.errors import NotFoundError
from appliance.messages import Message
from appliance.model.access.team_secrecy import without_secrets
from appliance.model.results.deals import DealtBoard
from appliance.model.results.entrants import EntrantId
from appliance.model.results.held_lines import HeldLine
from appliance.model.results.result import PlayKey
from appliance.model.results.score_queries import ScoreQuery
from appliance.model.results.scoring_methods import Method
from appliance.model.sessions.history import (
    RecordContent,
    RecordKind,
    Referral,
    ReferralReason,
    Revision,
    Subject,
)
from appliance.model.sessions.record_kinds import SECTION_ATTRIBUTES
from appliance.model.sessions.section import Section
from appliance.model.sessions.session import Session
from appliance.model.table.participation import Devices
from appliance.model.table.table_claim import Claim
from appliance.scoring.sessions.scored_session import ScoredSession, score_session
from appliance.scoring.suspect_results import (
    ResultReview,
    boards_with_suspect_deals,
    review_session,
)


def new_id() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class SessionState:
    """An immutable snapshot of a session, with its referrals, devices and held paper lines.

    Being immutable, it can be read without a lock, and its ranking is worked out only once.
    """

    session: Session
    # This gives the id of each subject's current revision.
    heads: Mapping[Subject, str] = field(default_factory=dict)
    referrals: Mapping[str, Referral] = field(default_factory=dict)
    devices: Devices = field(default_factory=Devices)
    held_lines: tuple[HeldLine, ...] = ()  # These paper lines were refused or queried.
    score_queries: tuple[ScoreQuery, ...] = ()  # Players have sent these from their own cards.

    @cached_property
    def scored(self) -> ScoredSession:
        return score_session(self.session)

    @cached_property
    def cache(self) -> ComputedValues:
        """A cache for values that many screens would each work out from the session alone."""
        return ComputedValues()

    @cached_property
    def review(self) -> ResultReview:
        """The check of the session for results that look wrong."""
        return review_session(self.session)

    @cached_property
    def suspect_boards(self) -> frozenset[int]:
        return boards_with_suspect_deals(self.session)

    @property
    def public(self) -> Self:
        """The copy for phones and the display, which lacks what any team may not yet know."""
        return self._without_secrets or self

    @cached_property
    def _without_secrets(self) -> Self | None:
        session = without_secrets(self.session)
        return None if session is self.session else replace(self, session=session)

    def scored_as(self, method: Method | None) -> ScoredSession:
        """Returns the session scored by that method. A session of matches keeps its own."""
        own = (
            method in (None, self.session.rules.method) or self.session.rules.kind.ranks_by_matches
        )
        return self.scored if own else score_session(self.session, method)

    def section(self, label: str) -> Section:
        for section in self.session.sections:
            if section.label == label:
                return section
        raise NotFoundError(Message("This session has no section {label}.", label=label))

    def section_of(self, entrant: EntrantId) -> Section:
        if entrant not in self.session.section_of:
            raise NotFoundError(Message("That pair is not in this session."), field="pair")
        return self.session.section_of[entrant]

    def head(self, section: Section, kind: RecordKind, which: str = "") -> str | None:
        """Returns the id of a record's current revision, or None if it has never had one."""
        return self.heads.get((section.id, kind, which))

    def current_content(self, subject: Subject) -> RecordContent | None:
        """Returns a record's current content, or None if it has none."""
        id, kind, which = subject
        if kind is RecordKind.REFERRAL:
            return self.referrals.get(which)
        section = next((each for each in self.session.sections if each.id == id), None)
        if section is None:
            return None
        return (
            section.layout
            if kind is RecordKind.LAYOUT
            else getattr(section, SECTION_ATTRIBUTES[kind]).get(which)
        )

    def revise(
        self, section: Section, kind: RecordKind, which: str, content: RecordContent | None
    ) -> Revision:
        """Returns a revision that supersedes the record's current one. Nothing is saved."""
        head = self.head(section, kind, which)
        return Revision(new_id(), (section.id, kind, which), content, (head,) if head else ())

    def revise_referral(self, referral_id: str, referral: Referral | None) -> Revision:
        """Returns a revision that adds a referral or, with None, removes it.

        The first section keeps every referral, since an entry may fit no section.
        """
        return self.revise(self.session.sections[0], RecordKind.REFERRAL, referral_id, referral)

    def referrals_on(
        self, play: PlayKey, reason: ReferralReason | None = None
    ) -> dict[str, Referral]:
        """Returns the referrals about one play, by id. With `reason`, returns only those for it."""
        return {
            id: each
            for id, each in self.referrals.items()
            if each.result.key == play and reason in (None, each.reason)
        }

    def revise_deal(self, board: int, dealt: DealtBoard | None) -> Revision:
        """Returns a revision that sets or removes a board's deal. The first section keeps them."""
        return self.revise(self.session.sections[0], RecordKind.DEAL, str(board), dealt)

    def with_revisions(self, revisions: Iterable[Revision]) -> Self:
        """Returns the state with those revisions applied. A section with no tables is dropped."""
        sections = {each.id: each for each in self.session.sections}
        heads, referrals = dict(self.heads), dict(self.referrals)
        changes: dict[str, dict[str, Any]] = {id: {} for id in sections}
        for id, subject, content, _ in revisions:
            heads[subject] = id
            section, kind, which = subject
            if kind is RecordKind.LAYOUT:
                changes[section]["layout"] = content
                continue
            if kind is RecordKind.REFERRAL:
                held: dict[str, Any] = referrals
            else:
                attribute, changed_so_far = SECTION_ATTRIBUTES[kind], changes[section]
                if attribute not in changed_so_far:
                    changed_so_far[attribute] = dict(getattr(sections[section], attribute))
                held = changed_so_far[attribute]
            if content is None:
                held.pop(which, None)
            else:
                held[which] = content
        changed = (
            replace(sections[id], **new) if new else sections[id] for id, new in changes.items()
        )
        session = replace(self.session, sections=tuple(s for s in changed if s.layout.tables))
        return replace(self, session=session, heads=heads, referrals=referrals)

    def with_devices(self, devices: Devices) -> Self:
        """Returns the state with other devices, keeping what is cached about the session.

        So a table that moves on does not cause the ranking to be worked out again.
        """
        later = replace(self, devices=devices)
        known = vars(self)
        vars(later).update(
            {name: known[name] for name in _SESSION_CACHED_PROPERTIES if name in known},
            cache=self.cache,
        )
        return later

    @cached_property
    def tablet_claims(self) -> dict[int, Claim]:
        """The claim of the tablet at each table that has one."""
        tables = self.session.section_at
        return {c.table: c for c in self.devices.live if c.is_tablet and c.table in tables}

    def live_claim(self, phone: str) -> Claim | None:
        """Returns a device's live claim, or None if it has none."""
        return next((claim for claim in self.devices.live if claim.phone == phone), None)


_SESSION_CACHED_PROPERTIES = ("scored", "review", "suspect_boards")
