"""Writes cards, contracts and names in the reader's language, for both the pages and the PDFs."""

from collections.abc import Iterable

from appliance.bridge.letters import HONOUR_LETTERS, SEAT_LETTERS
from appliance.bridge.makeable import ParContract
from appliance.messages import Message, translated
from appliance.model.results.entrants import EntrantId
from appliance.model.text import one_line
from appliance.scoring.publication import Publication

# Translators: This stands in place of the name of a player who has not given one.
UNKNOWN_PLAYER = Message.in_context("player's name", "Unknown")


def holding(ranks: Iterable[str]) -> str:
    """Writes the cards of one suit: `A Q 10 4`, or a dash for a void."""
    written = (translated(HONOUR_LETTERS.get(each, each.replace("T", "10"))) for each in ranks)
    return " ".join(written) or "–"


def par_words(par: ParContract, strain: str) -> Message:
    """Writes a par contract with its declarer. `strain` stands for its suit, and may be markup."""
    after = par.contract.risk.lower() + par.margin.replace("-", "−")
    contract = str(par.contract.level) + strain + after
    declarer = Message.joined((SEAT_LETTERS[each] for each in par.by), "")
    return Message("{contract} by {declarer}", contract=contract, declarer=declarer)


def percentage(figure: object) -> Message:
    return Message("{percent}%", percent=figure)


def labelled(label: object, words: object) -> Message:
    # Translators: A label and what it labels, as in "Pair 3: Ann Rees & Huw Rees".
    return Message("{label}: {words}", label=label, words=words)


def with_colon(label: object) -> Message:
    # Translators: A label, such as a team's name. What it labels follows in other type.
    return Message("{label}:", label=label)


def names_of(publication: Publication, entrant: EntrantId) -> list[str | Message]:
    return [one_line(e.name) if e else UNKNOWN_PLAYER for e in publication.players(entrant)]
