/** Puts contracts, results and cards into the words that a player would say, for screen readers. */
import type { Api } from "./api";
import { listItem, t, tContext, tPlural } from "./language/translate";
import { words } from "./words";

// Each bid is written out, since a number's word can depend on the suit: Welsh "pedair calon".
const bidsIn = (strainLetter: string) =>
  ({
    // Translators: The seven bids as a player says them, with commas between.
    C: t("one club, two clubs, three clubs, four clubs, five clubs, six clubs, seven clubs"),
    // Translators: The seven bids as a player says them, with commas between.
    D: t(
      "one diamond, two diamonds, three diamonds, four diamonds, five diamonds, six diamonds, seven diamonds",
    ),
    // Translators: The seven bids as a player says them, with commas between.
    H: t("one heart, two hearts, three hearts, four hearts, five hearts, six hearts, seven hearts"),
    // Translators: The seven bids as a player says them, with commas between.
    S: t("one spade, two spades, three spades, four spades, five spades, six spades, seven spades"),
    // Translators: The seven bids as a player says them, with commas between.
    N: t(
      "one no trump, two no trumps, three no trumps, four no trumps, five no trumps, six no trumps, seven no trumps",
    ),
  })[strainLetter] ?? "";

/** Says a contract or a bid: "4SX" is "four spades doubled". */
export function spokenContract(contract: string): string {
  const bid = listItem(bidsIn(contract.charAt(1)), Number(contract[0]) - 1);
  // Translators: Spoken. {bid} is "four spades".
  if (contract.endsWith("XX")) return t("{bid} redoubled", { bid });
  // Translators: Spoken. {bid} is "four spades".
  return contract.endsWith("X") ? t("{bid} doubled", { bid }) : bid;
}

/** Says a contract and its declarer, such as "four spades doubled, by North". */
export const spokenContractBy = (contract: string, declarer: Api["Seat"]) =>
  `${spokenContract(contract)}, ${words.byDeclarer[declarer]}`;

/** Says how many tricks over or under its contract a side took. */
export function spokenMargin(over: number): string {
  // Translators: The contract was made with no overtricks.
  if (!over) return t("just made");
  // Translators: Spoken. The contract was made with this many overtricks.
  if (over > 0) return tPlural("one overtrick", "{count} overtricks", over);
  // Translators: Spoken. The contract failed by this many tricks.
  return tPlural("one down", "{count} down", -over);
}

/** Says a result, such as "four spades doubled, by North, one down". */
export function spokenResult({ contract, declarer, tricks }: Api["PlayedJson"]): string {
  const margin = spokenMargin(tricks - 6 - Number(contract[0]));
  return `${spokenContractBy(contract, declarer)}, ${margin}`;
}

/** Says a rank: "K" is "the king". */
export const spokenRank = (rank: string) =>
  listItem(
    // Translators: The 13 ranks as spoken in a card's name, with commas between. Articles are optional.
    t(
      "the ace, the king, the queen, the jack, the ten, the nine, the eight, the seven, the six, the five, the four, the three, the two",
    ),
    "AKQJT98765432".indexOf(rank),
  );

/** Says a card: "KH" is "the king of hearts". */
export function spokenCard(card: string): string {
  // Translators: The four suits as spoken in a card's name, with commas between.
  const suits = tContext("suits in a card's name", "clubs, diamonds, hearts, spades");
  const suit = listItem(suits, "CDHS".indexOf(card.charAt(1)));
  // Translators: A card, spoken. {rank} is "the king", and {suit} is "hearts".
  return tContext("card's name", "{rank} of {suit}", { rank: spokenRank(card.charAt(0)), suit });
}

export const spokenVulnerability = (vulnerable: Api["Vulnerability"]) =>
  ({
    None: t("Nobody vulnerable"),
    NS: t("North–South vulnerable"),
    EW: t("East–West vulnerable"),
    All: t("Both sides vulnerable"),
  })[vulnerable];
