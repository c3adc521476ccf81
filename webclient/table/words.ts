/**
 * Holds the text that several of a table's screens share. Text that only one screen has is written
 * there, so that it is loaded with that screen.
 */
import { inEachLanguage } from "../shared/language/catalogue";
import { t, tContext, tPlural } from "../shared/language/translate";
import { listed, words as sharedWords } from "../shared/words";

export const words = inEachLanguage(() => ({
  ...sharedWords,
  table: (table: number) => t("Table {table}", { table }),
  round: (round: number | string) => t("Round {round}", { round }),
  roundOf: (round: string, rounds: number) => t("Round {round} of {rounds}", { round, rounds }),
  // Translators: A button that shares the foot of a phone with two others. At most 7 letters.
  back: tContext("to the last screen", "Back"),
  noTime: t("No time for a board"),
  ownPhoneHelp: t("It goes with me from table to table."),
  lead: tContext("opening lead", "Lead"),
  /** The seat that confirms a result for each side. */
  confirmer: { NS: t("North"), EW: t("East") },
  // Translators: {seat} is "North" or "East", the player who checks the result.
  check: (seat: string) => t("{seat}, is this right?", { seat }),
  // Translators: A button. {seat} is "North" or "East". Keep it short.
  confirms: (seat: string) => t("{seat} confirms", { seat }),
  next: t("Next"),
  // Translators: A line of the phone's menu, and its screen. The players' card quotes it.
  preferences: t("Language and text size"),
  // Translators: A button in the phone's header. Keep it short.
  menu: t("Menu"),
  // Translators: A button that dismisses a notice.
  seen: t("Seen"),

  willChange: t("This page will change by itself when the director is ready."),
  isOwnPhone: t("This is my own phone"),
  isTablet: t("This is the table’s tablet"),
  notMe: (name: string) => t("I am not {name}", { name }),
  scanCardHelp: (table: number) =>
    t(
      "Table {table} has a device already. Scan its card, or give your name on that device first.",
      { table },
    ),

  noDraw: t("Waiting for the draw"),

  whichBoard: t("Which board?"),
  // Translators: The board's result has been entered.
  entered: t("Entered"),
  notSent: t("Not yet sent"),
  missingEarlier: (board: number, round: string) =>
    t("Board {board} of round {round}", { board, round }),
  doNotPlay: (boards: number[]) =>
    tPlural(
      "The director has scored board {numbers}.",
      "The director has scored boards {numbers}.",
      boards.length,
      { numbers: listed(boards) },
    ),
  withDirector: t("With the director"),

  phoneOf: (name: string) => t("{name}’s phone", { name }),
  yes: t("Yes"),
  no: t("No"),
  notYetAccepted: t(
    "This phone is shown results once it has entered one, or another device here has accepted it.",
  ),
  howMany: t("Tricks"),

  myResults: t("My results"),

  enterAuction: (again: boolean) => (again ? t("Enter the auction again") : t("Add the auction")),

  // Translators: For this round, the pairs swap directions: North–South play the East–West cards.
  willSwitch: t("Arrow switch."),
  awarded: t("The director has given averages for this round’s boards. Do not play them."),
  otherRound: (round: string) => t("It is not round {round}", { round }),
  whichRound: t("Which round is it?"),

  // Translators: A button in the header, with room for two lines of 9 letters.
  call: t("Call the director"),
}));
