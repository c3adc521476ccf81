/**
 * Writes a deal as HTML tables to paste into a web page or an e-mail, with no script, image or
 * style sheet.
 */
import { rankName, splitContract } from "../shared/Contract";
import { type Seat, SPADES_FIRST } from "../shared/deals/cards";
import { auctionRows, type Call, FROM_WEST } from "../shared/deals/Diagram";
import { dealWords } from "../shared/deals/words";
import {
  dealerOf,
  declaredIn,
  isPassedOut,
  type LinkedDeal,
  titleOf,
  tricksIn,
  vulnerableOn,
} from "../shared/links/linkedDeal";
import { callViews, irregularitiesIn } from "../shared/links/story";
import { linkWords } from "../shared/links/words";
import { words } from "../shared/words";

const red = (sign: string) => `<span style="color:#b3151b">${sign}</span>`;
const STRAIN_HTML: Record<string, string> = {
  S: "&spades;",
  H: red("&hearts;"),
  D: red("&diams;"),
  C: "&clubs;",
  NT: "NT",
};

const cell = (content = "") =>
  `<td style="padding:2px 12px;vertical-align:top;white-space:nowrap">${content}</td>`;
const table = (rows: (string | undefined)[][]) =>
  [
    '<table style="border-collapse:collapse;margin:8px 0;font:16px/1.3 Arial,sans-serif">',
    ...rows.map((row) => `<tr>${row.map((each) => cell(each)).join("")}</tr>`),
    "</table>",
  ].join("\n");

function callHtml(call?: Call): string {
  if (!call) return "";
  const name = dealWords.call[call.call] ?? call.call.charAt(0) + STRAIN_HTML[call.call.slice(1)];
  return call.note === null ? name : `${name}*`;
}

/** Returns a line each for the contract, the lead and any irregularity. */
function resultLines(linked: LinkedDeal): string[] {
  const [declared, tricks, lead] = [declaredIn(linked), tricksIn(linked), linked.cards[0]?.card];
  const lines = isPassedOut(linked) ? [`<b>${words.passedOut}</b>`] : [];
  if (declared) {
    const { level, strain, risk } = splitContract(declared.contract);
    const contract = `${level}${STRAIN_HTML[strain]}${risk.toLowerCase()}`;
    const made = tricks === undefined ? "" : `, ${words.tricks(tricks)}`;
    lines.push(`<b>${contract} ${words.by(words.seat[declared.declarer])}</b>${made}`);
  }
  if (lead)
    lines.push(`${linkWords.lead} ${STRAIN_HTML[lead.charAt(1)]}${rankName(lead.charAt(0))}`);
  return [...lines, ...irregularitiesIn(linked)];
}

/** Returns the deal's HTML. It holds only numbers and our own words, so nothing needs escaping. */
export function asHtml(linked: LinkedDeal): string {
  const { board, hands } = linked;
  const hand = (seat: Seat) =>
    [
      `<b>${words.seat[seat]}</b>`,
      ...SPADES_FIRST.map(
        (suit, place) =>
          `${STRAIN_HTML[suit]} ${hands[seat][place]?.split("").map(rankName).join(" ") || "–"}`,
      ),
    ].join("<br>");
  const about = [
    `<b>${titleOf(linked)}</b>`,
    words.dealer(words.seat[dealerOf(board)]),
    words.vulnerable[vulnerableOn(board)],
  ].join("<br>");
  const parts = [
    table([
      [about, hand("N"), ""],
      [hand("W"), "", hand("E")],
      ["", hand("S"), ""],
    ]),
  ];
  const rows = auctionRows(callViews(linked)).map((row) => row.map(callHtml));
  if (rows.length) parts.push(table([FROM_WEST.map((s) => `<b>${words.seat[s]}</b>`), ...rows]));
  const result = resultLines(linked);
  if (result.length) parts.push(table([[result.join("<br>")]]));
  return parts.join("\n").replace(/[^\n -~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
