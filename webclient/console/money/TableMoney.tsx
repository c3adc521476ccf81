/** Takes a session's table money at the door, and shows what is due and what has been paid. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { ignoreDoubleTaps } from "../../shared/doubleTaps";
import { Field } from "../../shared/Form";
import { plural } from "../../shared/words";
import { ActionButton, Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { href } from "../core/route";
import type { SessionProps } from "../sessions/currentSession";
import { Account } from "./Account";
import { METHOD_NAMES, moneyIn, nameMatches, sumOf } from "./amounts";
import { Bill } from "./Bill";
import { OutsideTheBooks, type TakingsProps, TakingsTotals } from "./TakingsTotals";
import "./money.css";

// A row that has been paid may leave a list, which puts the next row's keys under the finger.
ignoreDoubleTaps(".person-rows button");

/** With `person`, it shows that player's balance, and leads back to the list. */
export function TableMoney({ session, person }: SessionProps & { person?: string }) {
  if (person) return <Account id={person} back={[session.link("money"), "Table money"]} />;
  return (
    <div class="stack">
      <Heading back={[session.link("names"), "Names"]}>Table money</Heading>
      <Fetch url={session.api.url("/takings")}>
        {(takings) =>
          session.details.practice && !takings.bills.length ? (
            <p class="card narrow">A practice session has no table money.</p>
          ) : takings.status === "outside" ? (
            <OutsideTheBooks session={session} takings={takings} />
          ) : (
            <div class="columns">
              <Bills session={session} takings={takings} />
              <TakingsTotals session={session} takings={takings} />
            </div>
          )
        }
      </Fetch>
    </div>
  );
}

function Bills({ session, takings }: TakingsProps) {
  const [typed, setTyped] = useState("");
  const [onlyUnpaid, setOnlyUnpaid] = useState(false);
  const money = moneyIn(takings.currency);
  const owing = takings.bills.filter((each) => each.unpaid > 0);
  // Somebody who is not charged is listed only while the club holds what they paid.
  const isListed = ({ rate, payments }: Api["BillView"]) =>
    rate || payments.some(({ method }) => method === "written_off");
  const shown = takings.bills.filter(
    (each) => (each.unpaid || (!onlyUnpaid && isListed(each))) && nameMatches(each.name, typed),
  );
  const overpaid = takings.bills.filter((each) => each.unpaid < 0);
  return (
    <div class="stack">
      <p class={owing.length || !takings.due ? "card" : "card all-paid"} role="status">
        <b>
          {owing.length
            ? `${plural(owing.length, "player")} still to pay ${money(sumOf(owing, (each) => each.unpaid))}`
            : takings.due
              ? "Everybody has paid"
              : "Nothing is due"}
        </b>
        {overpaid.length > 0 && ` · ${overpaid.length} paid too much`}
      </p>
      {owing.length > 0 && <PayTheRest session={session} owing={owing} />}
      {takings.unnamed > 0 && (
        <p class="notice">
          This leaves out {plural(takings.unnamed, "seat")} with no name.{" "}
          {!session.closed && <a href={session.link("seating")}>Type the names</a>}
        </p>
      )}
      {takings.bills.length > 0 && (
        <div>
          <Field label="Find a player" type="search" name="q" value={typed} onInput={setTyped} />
          <Checkbox label="Only those still to pay" on={onlyUnpaid} onChange={setOnlyUnpaid} />
        </div>
      )}
      {shown.length > 0 && (
        <ul class="person-rows">
          {shown.map((bill) => (
            <Bill key={bill.person} session={session} bill={bill} owing={owing} money={money} />
          ))}
        </ul>
      )}
      {typed.trim() && !shown.length && <p>Nobody matches.</p>}
      <p class="links">
        <a href={session.link("hosts")}>Hosts, and who plays free</a>
        <a href={href("money")}>Treasurer’s report</a>
      </p>
    </div>
  );
}

function PayTheRest({ session, owing }: SessionProps & { owing: Api["BillView"][] }) {
  const saved = useSaved();
  const pay = async (method: "cash" | "prepaid") => {
    const unpaid: Record<string, number> = {};
    owing.forEach((each) => (unpaid[each.person] = each.unpaid));
    const { ids } = await session.api.post("/takings/pay-many", { unpaid, method });
    saved(
      ids.length
        ? {
            text: `${METHOD_NAMES[method]}: ${plural(ids.length, "player")}.`,
            undo: () => session.api.post("/takings/undo", { ids }),
          }
        : undefined,
    );
  };
  return (
    <div class="buttons">
      {owing.some((each) => each.prepaid > 0) && (
        <ActionButton run={() => pay("prepaid")}>Use everybody’s prepaid balance</ActionButton>
      )}
      <ActionButton primary run={() => pay("cash")}>
        Everybody else paid cash
      </ActionButton>
    </div>
  );
}
