"""An invented teams, Swiss or individual event, played over HTTP."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from random import Random

from appliance.bridge.deals import Deal
from appliance.cli import invention
from appliance.cli.browsers import Browser, Json, TablePhone
from appliance.model.rules import Contest, MatchScoring


class ContestNight:
    def __init__(self, console: Browser, phones: list[TablePhone], random: Random) -> None:
        self._console, self._phones, self._random = console, phones, random
        self.path = f"/console/sessions/{phones[0].session}"
        self._deals: dict[int, Deal] = defaultdict(lambda: invention.deal(random))
        self._swiss = console.get(f"{self.path}/contest")["swiss"]
        if not self._swiss:
            best = console.get(f"{self.path}/contest/movements")["offers"][0]
            console.post(f"{self.path}/contest/movement", best)
        self.rounds = (self._swiss or console.get(f"{self.path}/contest"))["rounds"]

    def seat(self, members: list[str]) -> None:
        waiting = iter(members)
        for pair in self._console.get(self.path)["pairs"]:
            for slot in range(len(pair["names"])):
                naming = {"pair": pair["id"], "slot": slot, "person": next(waiting)}
                self._console.post(f"{self.path}/players", naming)

    def play(self, round: int) -> None:
        if self._swiss:
            draw = self._console.get(
                f"{self.path}/contest/draw", shuffle=self._random.randrange(999)
            )
            self._console.post(f"{self.path}/contest/draw", draw)
        for phone in self._phones:
            phone.move_on(round)
            phone.refresh()
            for each in phone.sitting(round)["boards"]:
                outcome = invention.outcome(self._deals[each["board"]], self._random)
                phone.post("/table/results", phone.entry(round, each["board"], outcome))

    def finish(self) -> None:
        self._console.post(f"{self.path}/finish")


@contextmanager
def contest_night(
    address: str, console: Browser, details: Json, contest: Contest, entrants: int, random: Random
) -> Iterator[ContestNight]:
    scoring = MatchScoring.DISCRETE if contest.is_swiss else MatchScoring.IMPS
    rules = {"contest": contest, "matches": scoring}
    new = {"details": details, "rules": rules, "entrants": entrants}
    view = console.get(f"/console/sessions/{console.post('/console/sessions', new)['id']}")
    with ExitStack() as stack:
        phones = []
        for table in view["sections"][0]["table_numbers"]:
            phones.append(stack.enter_context(closing(TablePhone(address))))
            phones[-1].claim(table)
        yield ContestNight(console, phones, random)
