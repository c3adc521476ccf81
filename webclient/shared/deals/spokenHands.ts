/** Puts a hand's cards into the words that a player would say, for screen readers. */
import { RANKS, type Strain } from "../Contract";
import { listItem, t } from "../language/translate";
import { words } from "../words";
import { dealWords } from "./words";

function rankInHand(rank: string): string {
  // Translators: The 13 ranks, with commas between, as spoken in "spades: ace, king, four".
  const names = t("ace, king, queen, jack, ten, nine, eight, seven, six, five, four, three, two");
  return listItem(names, RANKS.indexOf(rank));
}

/** Says one suit of a hand, such as "spades: ace, king, four". `gone` lists the played cards. */
export function spokenHolding(suit: Strain, ranks: string, gone: string[] = []): string {
  const cards = ranks.split("").map((each) => {
    const rank = rankInHand(each);
    // Translators: Spoken, for a card in a hand that has been played. {rank} is such as "king".
    return gone.includes(each + suit) ? t("{rank} (played)", { rank }) : rank;
  });
  // Translators: One suit of a hand, spoken, as in "spades: ace, king, four".
  return t("{suit}: {cards}", {
    suit: words.strain[suit],
    cards: cards.join(", ") || dealWords.void,
  });
}
