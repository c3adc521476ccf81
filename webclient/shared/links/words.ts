/** Holds the text for sharing a deal, and for the deal that a link holds. */
export const linkWords = {
  turned: (board: number) => `Board ${board}, turned`,
  nowSouth: (seat: string) => `${seat} is now South.`,
  declarerSouth: "Declarer South",
  turnBack: "Turn it back",
  lead: "Opening lead:",
  outOfTurn: (seat: string, call: string) => `${seat}’s ${call} was out of turn.`,
  insufficient: (seat: string, call: string) => `${seat}’s ${call} was insufficient.`,
  dummyDeclared: (dummy: string, declarer: string) =>
    `${dummy} spread the hand after a lead out of turn, so ${declarer} declared.`,
  ledOutOfTurn: (seat: string, trick: number) => `${seat} led out of turn to trick ${trick}.`,
  revoked: (seat: string, trick: number) => `${seat} revoked at trick ${trick}.`,

  openViewer: "Open in the viewer",
  share: "Share this deal",
  opensIn: "The link opens in",
  places: { club: "Club’s site", bbo: "BBO", solver: "Bridge Solver" },
  noSite: "The club has no viewer on its website, so send a BBO or Bridge Solver link.",
  losesAuction: "This link cannot hold the real auction. ",
  losesCards: (kept: number, all: number) =>
    `The link has only ${kept} of the ${all} cards played.`,
  link: "The link",
  copy: "Copy",
  copied: "Copied.",
  selected: "It is selected: now copy it.",
  email: "E-mail",
  text: "Text",
  open: "Open",
  needsInternet:
    "This needs the internet, which the hall’s Wi-Fi may not have. E-mail or text the link to " +
    "yourself, and open it at home.",
  openAnyway: "Open it in a new tab",
  subject: (title: string) => `A bridge deal: ${title}`,
};
