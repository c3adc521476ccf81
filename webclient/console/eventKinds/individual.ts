/** Describes an individual by how it differs from pairs: players change partners, and rank alone. */
import type { EventKind } from "./eventKind";
import { pairs } from "./pairs";

export const individual: EventKind = {
  ...pairs,
  label: "Individual",
  headingName: "Individual",
  unstatedMethod: null,
  noun: "player",
  seatNoun: "player",
  entrantCount: { fewest: 8, usualMost: 28, most: 80, perTable: 4 },
  roomScreen: "contest",
  scoresFromPaperAlone: false,
  impossibleMishaps: ["wrong_pairs", "wrong_set"],
  methods: ["matchpoints", "butler", "cross_imps"],
  asksWinners: false,
  countsInCompetitions: false,
  travellerHint: "Type North’s number, and then East’s.",
};
