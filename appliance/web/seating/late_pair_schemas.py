"""The JSON for previewing changes to a movement that is under way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from appliance.club.access.console_copy import ConsoleCopy
from appliance.club.core.club import Club
from appliance.club.seating import late_pairs
from appliance.messages import Message
from appliance.model.results.outcomes import Artificial
from appliance.model.results.result import Result
from appliance.model.schedule.plan import Layout
from appliance.model.text import counted, listed, spanned
from appliance.movements import description, room_layout, suitability
from appliance.movements.changes import alterations, late_pair, steps
from appliance.movements.changes.effects import ChangeEffect
from appliance.movements.changes.section_in_play import MovementChange, SectionInPlay
from appliance.web.seating.schemas import Switches

_AWARDS = {40: "average minus", 50: "average", 60: "average plus"}
_Award = Annotated[
    Literal[40, 50, 60], BeforeValidator(lambda sent: int(sent) if isinstance(sent, str) else sent)
]


class MovementChangeRequest(BaseModel):
    section: str = "A"
    trouble: late_pairs.ChangeReason
    pair: str | None = Field(
        default=None, description="For a late pair, null if it is an extra one"
    )
    round: int | None = Field(default=None, description="In which a late pair begins")
    award: _Award | None = Field(default=None, description="Per cent, for boards that it misses")
    rounds: int | None = None
    switches: Switches = None

    def request(self) -> late_pairs.RequestedChange:
        switches = None if self.switches is None else tuple(self.switches)
        return late_pairs.RequestedChange(
            self.trouble, self.pair, self.round, self.award, self.rounds, switches
        )


class MovementChangeOffer(BaseModel):
    id: str = Field(description="Send this back, with the same request, to make the change")
    way: str = Field(
        description="Tells it from the other offers, and stays the same for another round or award"
    )
    title: Message
    key: str
    summary: Message
    switches: list[int]
    drawbacks: list[Message]
    steps: list[Message]
    cautions: list[Message]
    conditions: list[Message] = Field(description="What to check with the tables first")
    cancelled: list[str]
    awarded: list[str]
    replays: list[str]
    takes_award: bool = Field(description="The request's `award` makes a difference to it")
    late_pair: str | None = Field(description="Its id, for naming it afterwards")
    places: list[room_layout.RoomPlace] = Field(description="If the room must be rearranged")
    picture_round: int | None


class LastChange(BaseModel):
    id: str
    title: str


class MovementChangeOptions(BaseModel):
    played_to: int = Field(description="The last round that has a result")
    late_rounds: list[int]
    usual_late_round: int | None
    possible_rounds: list[int]
    switches: list[int]
    awaited: list[str] = Field(description="Pairs that have yet to play, or have left")
    last_change: LastChange | None


def movement_change_options(
    club: Club, state: ConsoleCopy, in_play: SectionInPlay
) -> MovementChangeOptions:
    """Returns what can still be changed in a section's movement, and its last change."""
    section, late = in_play.section, late_pair.possible_rounds(in_play)
    last = late_pairs.latest_change(club, state, section)
    return MovementChangeOptions(
        played_to=in_play.played_to,
        late_rounds=list(late),
        usual_late_round=late_pair.usual_round(in_play) if late else None,
        possible_rounds=list(alterations.possible_rounds(in_play)),
        switches=list(in_play.movement.switches),
        awaited=late_pair.absent_entrants(in_play),
        last_change=LastChange(id=last.id, title=last.why) if last else None,
    )


def _way(change: MovementChange) -> str:
    """Returns a key made of all that can differ between the offers for one request."""
    new = change.movement
    vacant = [new.missing_pair, *(each.pair for each in new.absences if each.is_total)]
    parts = (
        new.design.key,
        new.size,
        new.boards_per_round,
        vacant,
        change.cancels_tables,
        change.starts_again,
    )
    return "/".join(map(str, parts))


def movement_change_offer(in_play: SectionInPlay, effect: ChangeEffect) -> MovementChangeOffer:
    """Returns one way to change the movement, with its steps and its effect on results."""
    before, change, after = in_play.section.layout, effect.change, effect.layout
    old, new = in_play.movement, change.movement
    partial = [[each for each in at.absences if not each.is_total] for at in (old, new)]
    a_choice = new.absences == old.absences and len(new.pairs) >= len(old.pairs)
    return MovementChangeOffer(
        id=late_pairs.fingerprint(in_play.section, effect),
        way=_way(change),
        title=change.title,
        key=new.design.key,
        summary=description.summary(new),
        switches=list(new.switches),
        drawbacks=suitability.new_drawbacks(old, new, in_play.requirements) if a_choice else [],
        steps=list(change.steps),
        cautions=list(change.cautions),
        conditions=list(change.conditions),
        cancelled=list(_cancelled(effect, before)),
        awarded=list(_awarded(effect)),
        replays=[
            f"Pair {after.by_id[each.entrant].number} would meet {spanned('board', each.boards)} "
            f"again, in round {each.round} at table {each.table}."
            for each in effect.replays
        ],
        takes_award=len(partial[1]) > len(partial[0]),
        late_pair=next((each for each in after.by_id if each not in before.by_id), None),
        places=room_layout.places(steps.from_round(new, change.picture)) if change.picture else [],
        picture_round=change.picture,
    )


def _cancelled(effect: ChangeEffect, before: Layout) -> Iterator[str]:
    if effect.change.starts_again and effect.cancelled:
        yield f"Every result so far: {counted(len(effect.cancelled), 'board')}."
        return
    for first, boards in _by_sitting(effect.cancelled):
        pairs = listed(before.by_id[each].number for each in (first.ns, first.ew))
        yield f"Round {first.round}, table {first.table}: pairs {pairs} on {boards}."


def _awarded(effect: ChangeEffect) -> Iterator[str]:
    for first, boards in _by_sitting(effect.awarded):
        awards = (
            f"{_AWARDS[outcome.percent]} to pair {effect.layout.by_id[entrant].number}"
            for entrant, outcome in ((first.ns, first.ns_outcome), (first.ew, first.ew_outcome))
            if isinstance(outcome, Artificial)
        )
        yield f"Round {first.round}, {boards}: {listed(awards)}."


def _by_sitting(results: Iterable[Result]) -> Iterator[tuple[Result, str]]:
    sittings = defaultdict(list)
    for each in results:
        sittings[each.round or 0, each.table or 0].append(each)
    for _, among in sorted(sittings.items()):
        yield among[0], spanned("board", sorted(each.board for each in among))
