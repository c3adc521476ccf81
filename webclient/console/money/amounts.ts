/** Writes and reads amounts of money, which the server keeps in whole hundredths. */
import { type Api, Problem } from "../../shared/api";
import { shortDate as writeShortDate } from "../../shared/language/dates";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { parseDecimal } from "../core/wording/phrases";

export type Method = Api["PaymentMethod"];
export type WriteMoney = (hundredths: number) => string;

export const METHOD_NAMES: Record<Method, string> = {
  cash: t("Cash"),
  card: tContext("way of paying", "Card"),
  transfer: tContext("way of paying", "Transfer"),
  voucher: t("Voucher"),
  prepaid: t("Prepaid"),
  written_off: t("Written off"),
};

/** Names a payment. An overpayment that is written off is one that the club has kept. */
export const paymentName = (method: Method, amount: number) =>
  method === "written_off" && amount < 0 ? t("Kept by the club") : METHOD_NAMES[method];

/** The ways of paying that bring the club money. */
export const MONEY_METHODS = ["cash", "card", "transfer", "voucher"] as const;

/** The keys for settling a bill. Prepaid is last, so that Cash is in the same place for everybody. */
export const waysToPay = (prepaid: number): Method[] =>
  prepaid > 0 ? [...MONEY_METHODS, "prepaid"] : [...MONEY_METHODS];

export const RATE_NAMES: Record<Api["Rate"], string> = {
  member: t("Member"),
  discounted: t("Discounted"),
  guest: t("Guest"),
  // Translators: A member who is on duty to partner anybody who comes alone.
  host: t("Host"),
  free: tContext("pays nothing", "Free"),
  substitute: t("Substitute"),
  left_early: t("Left early"),
};

// Making a formatter is slow, so this is made once for lists of thousands.
const AMOUNT_FORMAT = new Intl.NumberFormat("en-GB", { minimumFractionDigits: 2 });

/** Returns a function that writes an amount, such as "£1,250.00" or "−£2.50". */
export const moneyIn =
  (currency: string): WriteMoney =>
  (hundredths) => {
    const amount = localFigure(AMOUNT_FORMAT.format(Math.abs(hundredths) / 100));
    // Translators: This places the currency's sign, as in "£3.50" or "3,50 €". A space is fine.
    const written = tContext("amount of money", "{currency}{amount}", { currency, amount });
    return (hundredths < 0 ? "−" : "") + written.trim().replace(/ /g, "\u00a0");
  };

/** Writes an amount for a box in which it can be changed, such as "1250.00". */
export const amountAsTyped = (hundredths: number) => localFigure((hundredths / 100).toFixed(2));

/**
 * Reads an amount as it was typed: with or without the currency's sign, or as pence ("45p").
 *
 * The rules are the same in every language, since people type as they are used to. A comma or a
 * point can begin the decimals. So "1,250" and "1.250" could each be two amounts, and are refused.
 */
export function parseMoney(typed: string, currency: string, field: string): number {
  const pence = currency === "£" && /^(\d{1,3}) ?p$/i.exec(typed.trim());
  if (pence) return Number(pence[1]);
  const figure = withoutThousandsSigns(withoutCurrency(typed, currency.trim()));
  if (/^[1-9]\d{0,2}([.,]\d{3})+$/.test(figure)) {
    throw new Problem(
      t("Enter a number with nothing between the thousands, and at most two decimal places."),
      422,
      field,
    );
  }
  return Math.round(100 * parseDecimal(figure, field));
}

/** Takes out the currency's sign. In the French "3€50", it stands for the decimal sign. */
function withoutCurrency(typed: string, currency: string): string {
  const at = currency ? typed.indexOf(currency) : -1;
  if (at < 0) return typed.trim();
  const [before, after] = [typed.slice(0, at).trim(), typed.slice(at + currency.length).trim()];
  if (!after || /^[-−–+]?$/.test(before)) return before + after;
  return /^\d\d$/.test(after) ? `${before}.${after}` : typed;
}

/** Takes out the signs between thousands where they can be nothing else: "1 250" or "1.250,00". */
function withoutThousandsSigns(figure: string): string {
  const spaced = /^[-−–+]?[1-9]\d{0,2}\s\d{3}([.,]\d\d?)?$/;
  const withBothSigns = /^[-−–+]?[1-9]\d{0,2}(,\d{3}\.|\.\d{3},)\d\d?$/;
  return spaced.test(figure) || withBothSigns.test(figure) ? figure.replace(/[\s.,]/, "") : figure;
}

export const sumOf = <T>(items: T[], amount: (each: T) => number) =>
  items.reduce((sum, each) => sum + amount(each), 0);

/** Writes a date such as "3 Mar 2026". Text that is no date, as an address may hold, is kept. */
export const shortDate = (day: string) => (isNaN(Date.parse(day)) ? day : writeShortDate(day));
