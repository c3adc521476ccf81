"""The teams, Swiss pairs or individual players that a USEBIO file lists."""

from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from appliance.bridge.seats import Side
from appliance.errors import InvalidError
from appliance.formats.past import Stranger
from appliance.formats.usebio.lines import text_of
from appliance.formats.usebio.participants import ListedPair, number_key, stranger
from appliance.model.entrants import Entrant, EntrantId, Party, Position
from appliance.model.plan import Layout
from appliance.model.rules import Contest
from appliance.model.text import capital, one_line


@dataclass
class Roll:
    """A team has a pair for each that the file lists, and gains one for any that it does not."""

    contest: Contest
    listed: list[ListedPair] = field(default_factory=list)
    entrants: dict[EntrantId, Entrant] = field(default_factory=dict)
    players: dict[EntrantId, list[Stranger | None]] = field(default_factory=dict)
    names: dict[EntrantId, str] = field(default_factory=dict)
    _ids: dict[str, EntrantId] = field(default_factory=dict)

    def find(self, number: str) -> EntrantId:
        if number_key(number) not in self._ids:
            noun = capital(self.contest.noun)
            raise InvalidError(f'{noun} "{number}" is not among the participants.')
        return self._ids[number_key(number)]

    def team_pair(self, team: EntrantId, number: str, side: Side) -> EntrantId:
        """By its own number; or else the team's first two players sit North-South."""
        id = f"{team}.{number_key(number).replace('/', '-')}"
        if number and id in self.entrants:
            return id
        if (id := f"{team}.{side}") not in self.entrants:
            self._add_pair(team, side, [])
        return id

    def team_with(self, number: str, among: tuple[EntrantId, ...]) -> EntrantId | None:
        key = number_key(number).replace("/", "-")
        return next((each for each in among if key and f"{each}.{key}" in self.entrants), None)

    def partners(self, numbers: list[str]) -> EntrantId:
        members = tuple(map(self.find, numbers))
        id, number = "&".join(members), "&".join(self.entrants[each].number for each in members)
        self.entrants[id] = Entrant(id, number, party=Party.PARTNERS, members=members)
        return id

    def add(self, element: Element) -> None:
        noun = self.contest.noun
        number = element.get("TEAM_ID") or text_of(element, f"{noun.upper()}_NUMBER")
        number = one_line(number or text_of(element, "TEAM_ID"))
        if not number:
            raise InvalidError(f"A {noun} has no number.")
        if number_key(number) in self._ids:
            raise InvalidError(f"{capital(noun)} {number} is listed twice.")
        id = self._ids[number_key(number)] = str(len(self.listed))
        self.listed.append(ListedPair(id, "", number, None, (), element))
        slots = self.contest.players
        self.entrants[id] = Entrant(id, number, slots=slots, party=Party(noun))
        named = list(map(stranger, element.iterfind("PLAYER") if slots > 1 else [element]))
        if not self.contest.of_teams:
            self.players[id] = [*named, None, None][:slots]
            return
        name = one_line(element.get("TEAM_NAME", "")) or text_of(element, "TEAM_NAME")
        self.names[id] = "" if name.replace(" ", "") == f"Team{number}" else name
        pairs = element.findall("PAIR")
        for at, pair in enumerate(pairs):
            key = number_key(text_of(pair, "PAIR_NUMBER")).replace("/", "-") or f"#{at}"
            self._add_pair(id, key, list(map(stranger, pair.iterfind("PLAYER"))))
        for at in range(0, max(len(named), 4) if not pairs else 0, 2):
            self._add_pair(id, list(Side)[at // 2] if at < 4 else f"#{at}", named[at : at + 2])

    @property
    def layout(self) -> Layout:
        """Nobody's seat is known, so they fill the tables in order."""
        per_side = 2 if self.contest is Contest.INDIVIDUAL else 1
        leaves = [each for each in self.entrants.values() if not each.members]
        seated = tuple(
            replace(each, start=Position(at // per_side // 2 + 1, list(Side)[at // per_side % 2]))
            for at, each in enumerate(leaves)
        )
        size = max(1, len(self.listed) * self.contest.players // 4)
        groups = tuple(each for each in self.entrants.values() if each.members)
        return Layout(tuple(range(1, size + 1)), False, seated, groups=groups)

    def _add_pair(self, team: EntrantId, key: str, named: list[Stranger | None]) -> None:
        whole, id = self.entrants[team], f"{team}.{key}"
        self.entrants[team] = replace(whole, members=tuple(dict.fromkeys((*whole.members, id))))
        self.entrants[id] = Entrant(id, whole.number, party=Party.TEAM_PAIR)
        self.players[id] = [*named, None, None][:2]


def roll_of(event: Element, contest: Contest) -> Roll:
    roll = Roll(contest)
    for element in event.iterfind(f".//PARTICIPANTS/{contest.noun.upper()}"):
        roll.add(element)
    if not roll.listed:
        raise InvalidError(f"The file lists no {contest.noun}s.")
    return roll
