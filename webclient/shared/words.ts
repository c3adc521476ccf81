/** With `deals/words.ts`, every word that the table client shows. Refusals come from the server. */
export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "4", "4 and 5", "4, 5 and 6". */
export function listed(items: (string | number)[]): string {
  const most = items.slice(0, -1).join(", ");
  return `${most && `${most} and `}${items[items.length - 1]}`;
}

/** "board 4", "boards 4 and 5". */
export const numbered = (noun: string, numbers: (string | number)[]) =>
  `${noun}${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`;

/** "5–8", or "1, 5–6". */
export const spans = (numbers: number[]) =>
  numbers
    .map((each, at) =>
      numbers[at - 1] !== each - 1 ? `, ${each}` : numbers[at + 1] !== each + 1 ? `–${each}` : "",
    )
    .join("")
    .slice(2);

export const words = {
  locale: "en-GB",
  seat: { N: "North", E: "East", S: "South", W: "West" },
  seatLetter: { N: "N", E: "E", S: "S", W: "W" },
  side: { NS: "North–South", EW: "East–West" },
  sideShort: { NS: "N–S", EW: "E–W" },
  strain: { C: "clubs", D: "diamonds", H: "hearts", S: "spades", NT: "no trumps" },
  notrump: "NT",
  vulnerable: { None: "None vul", NS: "N–S vul", EW: "E–W vul", All: "Both vul" },
  dealer: (seat: string) => `Dealer ${seat}`,
  table: (table: number) => `Table ${table}`,
  round: (round: number) => `Round ${round}`,
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  board: (board: number) => `Board ${board}`,
  pair: (number: string) => `Pair ${number}`,
  unnamed: "Not named yet",
  back: "Back",
  next: "Next",
  ok: "OK",
  menu: "Menu",
  loading: "Connecting…",
  fromDirector: "Director:",
  seen: "Seen",
  provisionalRanking: "Provisional ranking",
  practice: "This is a practice session. It counts for nothing.",

  noAnswer: "Trickbox is not answering. Check that you are on the club’s Wi-Fi.",
  offline: "No Wi-Fi",
  offlineCarryOn: "No Wi-Fi. You can carry on.",
  unsent: (count: number) => `${plural(count, "result")} not yet sent. Keep this page open.`,
  unsentShort: (count: number) => `${count} not sent`,
  callDirector: "Please call the director",
  showEntry: "Director: show the entry",

  notSetUp: "This Trickbox is not set up yet",
  noSession: "No session has started yet",
  willChange: "This page will change by itself when the director is ready.",
  forDirector: "I am the director",
  whichTable: "Which table are you at?",
  takenTables: "If yours is greyed out, scan the card on the table to take it over.",
  lost: {
    taken_over: (table: number) => `Another phone has taken over table ${table}.`,
    freed: (table: number) => `The director has freed table ${table} for another phone.`,
    left: (table: number) => `This phone has left table ${table}.`,
  },
  takeOverTitle: (table: number) => `Table ${table} already has a phone`,
  takeOverHelp: "You can take over from it. No results will be lost.",
  takeOver: (table: number) => `Take over table ${table}`,
  moveTitle: (from: number) => `This phone is scoring table ${from}`,
  join: (table: number) => `Score table ${table}`,
  cancel: "Cancel",

  whoIsHere: "Who is playing?",
  tapToName: "Tap to choose",
  namesRight: "These are right",
  namesLater: "Do this later",
  whoIs: (seat: string) => `Who is ${seat}?`,
  searchLabel: "Name or national number",
  usualPartner: "Usual partner",
  alreadyPlaying: "Already playing",
  nobodyFound: "Nobody matches. Check the spelling, or add a guest.",
  keepTyping: "There are more. Type another letter.",
  addGuest: "Add a guest",
  clearSeat: "Leave this seat empty",
  forename: "First name",
  surname: "Surname",
  guestNumber: "National number (if known)",
  seatGuest: "Add this guest",
  noMovement: "Waiting for the movement",

  whichBoard: "Which board?",
  entered: "Entered",
  notSent: "Not yet sent",
  started: "Started",
  seeTraveller: "See results",
  arrowSwitch: "Arrow switch: check who sits North–South.",
  sharing: (others: number[]) => `You share boards with ${numbered("table", others)}.`,
  missingEarlier: (board: number, round: number) => `Board ${board} of round ${round}`,
  delayed: {
    none: "Has no result. Tap to enter it.",
    put_off: "To be played later. Then tap to enter it.",
    no_time: "No time. The director will decide.",
  },
  barred: "Do not play it. The director has scored it.",
  doNotPlay: (boards: number[]) => `The director has scored ${numbered("board", boards)}.`,
  turned: "The director has you sitting the other way round.",
  endRoundEarly: "Move on without finishing",

  contract: "Contract",
  declarer: "Declarer",
  pass: "Pass",
  passedOut: "Passed out",
  notPlayed: "Not played",
  average: (ns: number, ew: number) => `Average ${ns}/${ew}`,
  pointsOnly: "Score only",
  share: (percent: number) => `${percent}% of a top`,
  doubled: "Doubled",
  redoubled: "Redoubled",
  by: (seat: string) => `by ${seat}`,
  lead: "Lead",
  suitFirst: "The suit, then the card",
  skip: "Skip",
  howMany: "Tricks",
  made: "made",
  tricks: (count: number) => plural(count, "trick"),
  margin: (over: number) => (over > 0 ? `+${over}` : over < 0 ? `−${-over}` : "="),
  marginInWords: (over: number) =>
    over > 0 ? `made +${over}` : over < 0 ? `${-over} down` : "just made",
  scoreTo: (side: string) => `to ${side}`,
  noScore: "No score",
  northCheck: "North, is this right?",
  eastCheck: "East, is this right?",
  northConfirms: "North confirms",
  eastConfirms: "East confirms",
  tapToChange: "Tap a line to change it.",
  notEntered: "Not given",

  saved: (board: number) => `Board ${board} is saved`,
  kept: (board: number) => `Board ${board} is kept on this phone`,
  keptHelp: "It will be sent by itself when the Wi-Fi is back. Carry on playing.",
  sending: "Sending…",
  firstToPlay: "Nobody else has played it yet.",
  held: "Other results are shown at the end of the round.",
  roundPassed: "Other results are not shown, because this phone had moved on to a later round.",
  thisBoard: "This board",
  soFar: "So far",
  nsHeading: "NS",
  ewHeading: "EW",
  score: "NS score",
  place: (place: number, tied: boolean) => {
    const teen = Math.floor(place / 10) % 10 === 1;
    return `${place}${(!teen && ["", "st", "nd", "rd"][place % 10]) || "th"}${tied ? "=" : ""}`;
  },

  whoDeclared: "Who was declarer?",
  youEntered: "You entered",
  didNotHold: (seat: string) => `but ${seat} did not hold the lead,`,
  wasDeclarer: (seat: string) => `${seat} was declarer`,
  directorDecides: "Ask the director to change it.",
  leaveIt: "Leave the result as it is.",
  somethingElse: "Something else is wrong",
  enterAgain: "Enter it again.",
  seeHands: "Hands",
  enterCards: "Enter this board’s cards",
  enterAuction: (again: boolean) => (again ? "Enter the auction again" : "Add the auction"),
  tryAgain: "Try again",

  endOfRound: (round: number) => `End of round ${round}`,
  stillMissing: (boards: number[]) =>
    `No result yet for ${numbered("board", boards)}. That can wait.`,
  sitsOut: (pair: string) => `Pair ${pair} sits out this round`,
  nobodyHere: "Nobody plays here this round",
  afterwards: "At the end of the round:",
  stays: "Stay here,",
  changesSide: "Stay here, but sit",
  goesTo: (table: number) => `Go to table ${table},`,
  willSkip: "Skip a table.",
  willSwitch: "Arrow switch.",
  willSwivel: "This is the swivel table.",
  sitOut: "Sit out the next round",
  returns: (round: number, table: number, side: string) =>
    `In round ${round}, go to table ${table}, ${side}.`,
  awarded: "The director has given averages for this round’s boards. Do not play them.",
  boards: (boards: number[]) => `Board${boards.length > 1 ? "s" : ""} ${spans(boards)}`,
  fetch: (table: number | null) => `Fetch these from ${table ? `table ${table}` : "the relay"}`,
  boardsGo: (to: number[], here: number, relayFeeds: number | null) =>
    !to.length
      ? `To the relay ${relayFeeds ? `for table ${relayFeeds}` : "(out of play)"}`
      : to.includes(here)
        ? "Stay here"
        : `To ${numbered("table", to)}`,
  startRound: (round: number) => `Start round ${round}`,

  finalRanking: "Final ranking",
  rankingSoFar: "Ranking so far",
  othersPlaying: "Some results are still to come.",
  directorToFinish: "Every result is in. The director has yet to confirm them.",
  thanks: "Thank you for playing",
  rankingLater: "The ranking will appear here when the director finishes the session.",
  placeHeading: "Place",
  playersHeading: "Pair",
  unit: { matchpoints: "%", imps: "IMPs", points: "Points" },
  masterpoints: (points: number) => `${points} masterpoints`,
  nonCompeting: "NC",
  group: (group: number) => `Fouled board: group ${group}`,
  tapToExplain: "Tap a score to see how it was worked out.",
  tapForScorecard: "Tap a pair to see its scorecard.",
  scorecard: (pair: string) => `Scorecard of pair ${pair}`,
  boardHeading: "Board",
  against: (side: string, pair: string) => `${side} against ${pair}`,
  scoreHeading: "Score",
  andImps: "and IMPs",
  howScored: (board: number) => `How board ${board} was scored`,

  call: "Call the director",
  stopCalling: "We no longer need the director",
  called: "The director has been called.",
  request: { correct: "A result is wrong", "no time": "No time for a board" },
  correctHelp: "Enter it again. The director will be asked to accept it.",
  noTimeHelp: "The director will decide its score.",
  noSuchBoard: "There is none.",
  asked: (board: number) => `The director has your correction for board ${board}`,
  changeNames: "Change a name",
  backToRound: (round: number) => `Go back to round ${round}`,
  leaveTable: (table: number) => `This is not table ${table}`,
  leaveHelp: "Give the table up, and choose again.",
  leaveWithNames: (table: number) => `We gave our names at table ${table} by mistake`,
  leaveWithNamesHelp: "Clear the names, and choose again.",
};
