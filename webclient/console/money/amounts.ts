/** Writes and reads amounts of money, which the server keeps in whole hundredths. */
import type { Api } from "../../shared/api";
import { parseDecimal } from "../core/phrases";

export type Method = Api["PaymentMethod"];
export type WriteMoney = (hundredths: number) => string;

export const METHOD_NAMES: Record<Method, string> = {
  cash: "Cash",
  card: "Card",
  transfer: "Transfer",
  voucher: "Voucher",
  prepaid: "Prepaid",
  written_off: "Written off",
};

/** Names a payment. An overpayment that is written off is one that the club has kept. */
export const paymentName = (method: Method, amount: number) =>
  method === "written_off" && amount < 0 ? "Kept by the club" : METHOD_NAMES[method];

/** The ways of paying that bring the club money. */
export const MONEY_METHODS = ["cash", "card", "transfer", "voucher"] as const;

/** The keys for settling a bill. Prepaid is last, so that Cash is in the same place for everybody. */
export const waysToPay = (prepaid: number): Method[] =>
  prepaid > 0 ? [...MONEY_METHODS, "prepaid"] : [...MONEY_METHODS];

export const RATE_NAMES: Record<Api["Rate"], string> = {
  member: "Member",
  discounted: "Discounted",
  guest: "Guest",
  host: "Host",
  free: "Free",
  substitute: "Substitute",
  left_early: "Left early",
};

// Making a formatter is slow, so these are made once for lists of thousands.
const AMOUNT_FORMAT = new Intl.NumberFormat("en-GB", { minimumFractionDigits: 2 });
const DAY_FORMAT = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** Returns a function that writes an amount, such as "£1,250.00" or "−£2.50". */
export const moneyIn =
  (currency: string): WriteMoney =>
  (hundredths) =>
    (hundredths < 0 ? "−" : "") + currency + AMOUNT_FORMAT.format(Math.abs(hundredths) / 100);

/** Reads an amount as it was typed: with or without the currency's sign, or as pence ("45p"). */
export function parseMoney(typed: string, currency: string, field: string): number {
  const pence = currency === "£" && /^(\d{1,3}) ?p$/i.exec(typed.trim());
  if (pence) return Number(pence[1]);
  return Math.round(100 * parseDecimal(typed.replace(currency, ""), field));
}

export const sumOf = <T>(items: T[], amount: (each: T) => number) =>
  items.reduce((sum, each) => sum + amount(each), 0);

/** Writes a date such as "3 Mar 2026". */
export const shortDate = (day: string) =>
  isNaN(Date.parse(day)) ? day : DAY_FORMAT.format(new Date(day));

const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

/** Whether a name holds what was typed, whatever its capitals and accents. */
export const nameMatches = (name: string, typed: string) =>
  plain(name).includes(plain(typed.trim()));
