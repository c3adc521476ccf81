/** Lists what the national body charges for each player, and adds a charge from a date. */
import { ReceiptText } from "lucide-preact";
import { type Api, apiUrl, post, Problem } from "../../shared/api";
import { Field, fieldBinder, Form } from "../../shared/Form";
import { t, tContext } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { listed } from "../../shared/words";
import { ActionButton, Checkbox } from "../core/Controls";
import { DataTable } from "../core/DataTable";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { Fetch, useSaved, useSavedKeepingDraft } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import type { Route } from "../core/route";
import { Empty } from "../core/States";
import { today } from "../core/wording/times";
import { Why } from "../core/Why";
import { moneyIn, parseMoney, shortDate } from "./amounts";
import { MoneyHeading } from "./MoneyHeading";
import { ORDINARY_CODE, useShowsUmsCodes } from "./umsCodes";

const add = (charge: Api["NationalCharge"]) => post("/console/money/national-charges", charge);
const remove = (charge: Api["NationalCharge"]) =>
  post("/console/money/national-charges/remove", charge);

/** These are the players whom a national body may or may not charge for. */
const MAYBE_COUNTED = {
  guest: t("Guests"),
  host: t("Hosts"),
  free: t("Those who play free"),
  unnamed: t("Seats with no name"),
  substitute: t("Substitutes"),
  left_early: t("Pairs taken out before half-way"),
};
type MaybeCounted = keyof typeof MAYBE_COUNTED;
const IN_SENTENCE: Record<MaybeCounted, string> = {
  guest: tContext("not charged for", "guests"),
  host: tContext("not charged for", "hosts"),
  free: tContext("not charged for", "those who play free"),
  unnamed: tContext("not charged for", "seats with no name"),
  substitute: tContext("not charged for", "substitutes"),
  left_early: tContext("not charged for", "pairs taken out before half-way"),
};
const USUALLY_EXEMPT: MaybeCounted[] = ["substitute", "left_early"];

const exemptFrom = (charge: Api["NationalCharge"]) =>
  keysOf(MAYBE_COUNTED).filter((each) =>
    each === "unnamed" ? charge.unnamed_exempt : charge.exempt.includes(each),
  );

function exemptInWords(charge: Api["NationalCharge"]): string {
  const names = exemptFrom(charge).map((each) => IN_SENTENCE[each]);
  return names.length
    ? // Translators: {people} is a list such as "guests and hosts".
      t("Not charged for {people}.", { people: listed(names) })
    : t("Charged for everybody.");
}

/** The route may give the code and the date of a session that has no charge yet. */
export function NationalCharges({ route }: { route: Route }) {
  return (
    <div class="stack">
      <MoneyHeading page="national" />
      <Fetch url={apiUrl("/console/money/national-charges")}>
        {(list) => <ChargeForm {...list} route={route} />}
      </Fetch>
    </div>
  );
}

function ChargeList({
  currency,
  charges,
  showsCodes,
}: Api["NationalChargeList"] & { showsCodes: boolean }) {
  const saved = useSavedKeepingDraft();
  const removeWithUndo = async (charge: Api["NationalCharge"]) => {
    await remove(charge);
    saved({ text: t("The charge is removed."), undo: () => add(charge) });
  };
  if (!charges.length) {
    return (
      <Empty icon={ReceiptText} title={t("No charge has been given yet")}>
        {showsCodes
          ? t("The national body charges for each player, by the session’s UMS code.")
          : t("Your national body may charge for each player.")}{" "}
        {t("Copy the figures from its price list, and the report shows what is left for the club.")}
      </Empty>
    );
  }
  const money = moneyIn(currency);
  return (
    <>
      <DataTable
        label={t("National charges")}
        rows={charges}
        rowKey={({ code, since }) => code + since}
        summary={(each) =>
          `${t("From {date}.", { date: shortDate(each.since) })} ${exemptInWords(each)}`
        }
        columns={[
          {
            title: tContext("money", "Charge"),
            cell: ({ code, amount }) =>
              showsCodes
                ? t("Code {code}: {amount} a player", { code, amount: money(amount) })
                : t("{amount} a player", { amount: money(amount) }),
            sortBy: ({ code }) => code,
          },
          {
            title: tContext("start of a period", "From"),
            cell: ({ since }) => <span class="whole">{shortDate(since)}</span>,
            sortBy: ({ since }) => since,
            greatestFirst: true,
            wide: true,
          },
          { title: t("For whom"), cell: exemptInWords, wide: true },
          {
            title: t("Action"),
            cell: (each) => (
              <ActionButton danger run={() => removeWithUndo(each)}>
                {t("Remove")}
              </ActionButton>
            ),
          },
        ]}
      />
      <Why question={t("What if a price changes?")} manual="table-money.html">
        <p>
          {t("Add the new one, and leave the old. Earlier sessions keep the price that they had.")}
        </p>
      </Why>
    </>
  );
}

function ChargeForm({ currency, charges, route }: Api["NationalChargeList"] & { route: Route }) {
  const saved = useSaved();
  const [code = ORDINARY_CODE, since = today().date] = route;
  const showsCodes = useShowsUmsCodes([code, ...charges.map((each) => each.code)]);
  const [typed, setTyped] = useDraft("charge", { code, amount: "", since });
  const [latest] = [...charges].sort((a, b) => b.since.localeCompare(a.since));
  const [exempt, setExempt] = useDraft("exempt", latest ? exemptFrom(latest) : USUALLY_EXEMPT);
  const bind = fieldBinder(typed, setTyped);
  const submit = async () => {
    if (!typed.since) throw new Problem(t("Give the date."), 422, "since");
    await add({
      ...typed,
      amount: parseMoney(typed.amount, currency, "amount"),
      exempt: exempt.filter((each) => each !== "unnamed"),
      unnamed_exempt: exempt.includes("unnamed"),
    });
    setTyped({ ...typed, amount: "" });
    saved({ text: t("The charge is added.") });
  };
  const button = <button class="primary">{t("Add this charge")}</button>;
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={button}>
      <div class="columns">
        <div class="stack">
          <ChargeList currency={currency} charges={charges} showsCodes={showsCodes} />
        </div>
        <section class="card stack">
          <Subheading>{t("Add a charge")}</Subheading>
          {showsCodes && (
            <Field
              label={t("UMS code")}
              hint={t("10 is an ordinary club session.")}
              {...bind("code")}
              digits
            />
          )}
          <Field
            label={t("Charge for each player")}
            hint={t("Such as 0.45.")}
            {...bind("amount")}
          />
          <Field label={tContext("start of a period", "From")} type="date" {...bind("since")} />
          <fieldset>
            <legend>{t("Besides members, it is charged for")}</legend>
            <p class="quiet">{t("Check these against the national body’s invoice.")}</p>
            {keysOf(MAYBE_COUNTED).map((who) => (
              <Checkbox
                key={who}
                label={MAYBE_COUNTED[who]}
                on={!exempt.includes(who)}
                onChange={(on) =>
                  setExempt(on ? exempt.filter((each) => each !== who) : [...exempt, who])
                }
              />
            ))}
          </fieldset>
        </section>
      </div>
    </Form>
  );
}
