/** Lists what the national body charges for each player, and adds a charge from a date. */
import { ReceiptText } from "lucide-preact";
import { type Api, apiUrl, post, Problem } from "../../shared/api";
import { Field, fieldBinder, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { listed } from "../../shared/words";
import { ActionButton, Checkbox } from "../core/Controls";
import { DataTable } from "../core/DataTable";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { Fetch, useSaved, useSavedKeepingDraft } from "../core/live";
import { keysOf } from "../core/phrases";
import type { Route } from "../core/route";
import { Empty } from "../core/States";
import { today } from "../core/times";
import { Why } from "../core/Why";
import { moneyIn, parseMoney, shortDate } from "./amounts";
import { MoneyHeading } from "./MoneyHeading";

const add = (charge: Api["NationalCharge"]) => post("/console/money/national-charges", charge);
const remove = (charge: Api["NationalCharge"]) =>
  post("/console/money/national-charges/remove", charge);

/** These are the players whom a national body may or may not charge for. */
const MAYBE_COUNTED = {
  guest: "Guests",
  host: "Hosts",
  free: "Those who play free",
  unnamed: "Seats with no name",
  substitute: "Substitutes",
  left_early: "Pairs taken out before half-way",
};
type MaybeCounted = keyof typeof MAYBE_COUNTED;
const USUALLY_EXEMPT: MaybeCounted[] = ["substitute", "left_early"];

const exemptFrom = (charge: Api["NationalCharge"]) =>
  keysOf(MAYBE_COUNTED).filter((each) =>
    each === "unnamed" ? charge.unnamed_exempt : charge.exempt.includes(each),
  );

function exemptInWords(charge: Api["NationalCharge"]): string {
  const names = exemptFrom(charge).map((each) => MAYBE_COUNTED[each].toLowerCase());
  return names.length ? `Not charged for ${listed(names)}.` : "Charged for everybody.";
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

function ChargeList({ currency, charges }: Api["NationalChargeList"]) {
  const saved = useSavedKeepingDraft();
  const removeWithUndo = async (charge: Api["NationalCharge"]) => {
    await remove(charge);
    saved({ text: "The charge is removed.", undo: () => add(charge) });
  };
  if (!charges.length) {
    return (
      <Empty icon={ReceiptText} title="No charge has been given yet">
        The national body charges for each player, by the session’s UMS code. Copy the figures from
        its price list, and the report shows what is left for the club.
      </Empty>
    );
  }
  const money = moneyIn(currency);
  return (
    <>
      <DataTable
        label="National charges"
        rows={charges}
        rowKey={({ code, since }) => code + since}
        summary={(each) => `From ${shortDate(each.since)}. ${exemptInWords(each)}`}
        columns={[
          {
            title: "Charge",
            cell: ({ code, amount }) => `Code ${code}: ${money(amount)} a player`,
            sortBy: ({ code }) => code,
          },
          {
            title: "From",
            cell: ({ since }) => <span class="whole">{shortDate(since)}</span>,
            sortBy: ({ since }) => since,
            greatestFirst: true,
            wide: true,
          },
          { title: "For whom", cell: exemptInWords, wide: true },
          {
            title: "Action",
            cell: (each) => (
              <ActionButton danger run={() => removeWithUndo(each)}>
                Remove
              </ActionButton>
            ),
          },
        ]}
      />
      <Why question="What if a price changes?" manual="table-money.html">
        <p>Add the new one, and leave the old. Earlier sessions keep the price that they had.</p>
      </Why>
    </>
  );
}

function ChargeForm({ currency, charges, route }: Api["NationalChargeList"] & { route: Route }) {
  const saved = useSaved();
  const [code = "10", since = today().date] = route;
  const [typed, setTyped] = useDraft("charge", { code, amount: "", since });
  const [latest] = [...charges].sort((a, b) => b.since.localeCompare(a.since));
  const [exempt, setExempt] = useDraft("exempt", latest ? exemptFrom(latest) : USUALLY_EXEMPT);
  const bind = fieldBinder(typed, setTyped);
  const submit = async () => {
    if (!typed.since) throw new Problem("Give the date.", 422, "since");
    await add({
      ...typed,
      amount: parseMoney(typed.amount, currency, "amount"),
      exempt: exempt.filter((each) => each !== "unnamed"),
      unnamed_exempt: exempt.includes("unnamed"),
    });
    setTyped({ ...typed, amount: "" });
    saved({ text: "The charge is added." });
  };
  const button = <button class="primary">Add this charge</button>;
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={button}>
      <div class="columns">
        <div class="stack">
          <ChargeList currency={currency} charges={charges} />
        </div>
        <section class="card stack">
          <Subheading>Add a charge</Subheading>
          <Field label="UMS code" hint="10 is an ordinary club session." {...bind("code")} digits />
          <Field label="Charge for each player" hint="Such as 0.45." {...bind("amount")} />
          <Field label="From" type="date" {...bind("since")} />
          <fieldset>
            <legend>Besides members, it is charged for</legend>
            <p class="quiet">Check these against the national body’s invoice.</p>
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
