"""A session as its history has left it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self
from uuid import uuid4

from appliance.model.claims import Claim
from appliance.model.entrants import LineUp
from appliance.model.history import Content, Kind, Referral, Revision, Subject
from appliance.model.plan import Layout
from appliance.model.results import Result
from appliance.model.session import Section, Session
from appliance.scoring.rankings import Scored, score_session


def new_id() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Ledger:
    """Never changes, so it can be read without a lock, and its ranking is worked out once."""

    session: Session
    heads: Mapping[Subject, str] = field(default_factory=dict)  # the revision now standing
    referrals: Mapping[str, Referral] = field(default_factory=dict)
    claims: Mapping[str, Claim] = field(default_factory=dict)  # by id, oldest first

    @property
    def section(self) -> Section:
        """The section that the room is playing."""
        return self.session.sections[0]

    @cached_property
    def scored(self) -> Scored:
        return score_session(self.session)

    def head(self, kind: Kind, which: str = "") -> str | None:
        return self.heads.get((self.section.id, kind, which))

    def revise(self, kind: Kind, which: str, content: Content | None) -> Revision:
        """A revision that supersedes whatever stands now."""
        head = self.head(kind, which)
        return Revision(new_id(), (self.section.id, kind, which), content, (head,) if head else ())

    def after(self, revisions: Iterable[Revision]) -> Self:
        section = self.section
        layout, line_ups, results = section.layout, dict(section.line_ups), dict(section.results)
        heads, referrals = dict(self.heads), dict(self.referrals)
        for revision in revisions:
            heads[revision.subject] = revision.id
            _, kind, which = revision.subject
            match revision.content:
                case Result() as result:
                    results[which] = result
                case LineUp() as line_up:
                    line_ups[line_up.entrant, line_up.from_round] = line_up
                case Layout() as layout:
                    pass
                case Referral() as referral:
                    referrals[which] = referral
                case None:
                    (results if kind is Kind.RESULT else referrals).pop(which, None)
        section = Section(section.id, section.label, layout, line_ups, results)
        session = replace(self.session, sections=(section,))
        return replace(self, session=session, heads=heads, referrals=referrals)

    @cached_property
    def holders(self) -> dict[int, Claim]:
        """The claim in force at each table that has one."""
        tables = self.section.layout.tables
        return {c.table: c for c in self.claims.values() if not c.ending and c.table <= tables}

    def held_by(self, phone: str) -> Claim | None:
        return next((claim for claim in self.holders.values() if claim.phone == phone), None)
