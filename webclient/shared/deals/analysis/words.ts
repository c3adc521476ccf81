/** Holds the text of the screen for playing a hand again. */
const tricks = (count: number) => `${count} ${count === 1 ? "trick" : "tricks"}`;
const margin = (over: number) => (over < 0 ? `${-over} down` : over ? `${over} over` : "just made");

export const againWords = {
  title: "Play it again",
  level: "Level",
  strain: "Suit",
  strains: { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades", NT: "No trumps" },
  declarer: "Declarer",
  tricksWon: "Tricks won",
  trick: (number: number) => `Trick ${number}`,
  wonBy: (number: number, seat: string) => `Trick ${number}: ${seat} won`,
  toLead: (seat: string) => `${seat} to lead`,
  toPlay: (seat: string) => `${seat} to play`,
  card: (rank: string, suit: string) =>
    `${{ A: "ace", K: "king", Q: "queen", J: "jack", T: "10" }[rank] ?? rank} of ${suit}`,
  takes: (declarer: string, count: number) => `${declarer} takes ${tricks(count)}`,
  isBest: "best",
  wasLed: "led at the table",
  tableLead: "The lead at the table was",
  legend: (declarer: string, turn: string, isDeclaring: boolean) =>
    `Under each card is how many tricks ${declarer} ends with, if everybody then plays ` +
    `perfectly. A star marks ${turn}’s best cards${isDeclaring ? "" : ": the fewer, the better"}.`,
  withBestPlay: (declarer: string, count: number, over: number) =>
    `With the best play from here, ${declarer} takes ${tricks(count)}: ${margin(over)}.`,
  result: (declarer: string, count: number, over: number) =>
    `${declarer} took ${tricks(count)}: ${margin(over)}.`,
  cost: (seat: string, count: number) => `cost ${seat}’s side ${tricks(count)}.`,
  working: "Working out the tricks…",
  onlyLeads: "Only opening leads are marked in this file, since the rest need the club’s Trickbox.",
  noneMarked: "The cards are not marked in this file, since that needs the club’s Trickbox.",
  unreachable: "Trickbox is not answering, so the cards are not marked. You can still play on.",
  tryAgain: "Try again",
  undo: "Undo",
  startAgain: "Start again",
  showLine: "Show the best line",
  nextInLine: "Play its next card",
  bestLine: "The best line",
  lineNote: "Each trick’s winner is underlined. Another line may be just as good.",
};
