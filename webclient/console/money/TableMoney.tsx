/** Takes a session's table money at the door, and shows what is due and what has been paid. */
import { Coins, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tPlural } from "../../shared/language/translate";
import { ActionButton, Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { nameMatches } from "../core/wording/nameMatches";
import { href } from "../core/route";
import { Empty } from "../core/States";
import type { SessionProps } from "../sessions/currentSession";
import { Account } from "./Account";
import { METHOD_NAMES, moneyIn, sumOf } from "./amounts";
import { Bill } from "./Bill";
import { OutsideTheBooks, type TakingsProps, TakingsTotals } from "./TakingsTotals";
import "./money.css";

/** With `person`, it shows that player's balance, and leads back to the list. */
export function TableMoney({ session, person }: SessionProps & { person?: string }) {
  // Translators: The fee that each player pays for a session.
  if (person) return <Account id={person} back={[session.link("money"), t("Table money")]} />;
  const menu = (
    <>
      <a href={session.link("hosts")}>{t("Hosts, and who plays free")}</a>
      <a href={href("money")}>{t("Treasurer’s report")}</a>
    </>
  );
  return (
    <div class="stack">
      <Heading back={[session.link("names"), t("Names")]} menu={menu}>
        {t("Table money")}
      </Heading>
      <Fetch url={session.api.url("/takings")}>
        {(takings) =>
          session.details.practice && !takings.bills.length ? (
            <Empty icon={Coins} title={t("A practice session has no table money")} />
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

/** No payment may move a row, because the next tap is already on its way to somebody else's key. */
function Bills({ session, takings }: TakingsProps) {
  const [typed, setTyped] = useState("");
  // The filter hides those who had paid when it was ticked. Anybody who pays later stays in place.
  const [hidden, setHidden] = useState<string[]>();
  const { bills } = takings;
  const money = moneyIn(takings.currency);
  const owing = bills.filter((each) => each.unpaid > 0);
  const hideSettled = () =>
    setHidden(bills.filter((each) => !each.unpaid).map((each) => each.person));
  // Somebody who is not charged is listed only while the club holds what they paid.
  const isListed = ({ person, rate, payments }: Api["BillView"]) =>
    !hidden?.includes(person) && (rate || payments.some(({ method }) => method === "written_off"));
  const shown = bills.filter(
    (each) => (each.unpaid || isListed(each)) && nameMatches(each.name, typed),
  );
  if (!bills.length) {
    const name = !session.closed && (
      <a class="button primary" href={session.link("seating")}>
        {t("Type the names")}
      </a>
    );
    return (
      <Empty icon={Users} title={t("Nobody has been named yet")} actions={name}>
        {t(
          "Each player is listed here once they have a seat, with a button for each way of paying.",
        )}
      </Empty>
    );
  }
  return (
    <div class="stack">
      <StillToPay session={session} takings={takings} />
      {takings.unnamed > 0 && (
        <p class="notice">
          {tPlural(
            "This leaves out {count} seat with no name.",
            "This leaves out {count} seats with no name.",
            takings.unnamed,
          )}{" "}
          {!session.closed && <a href={session.link("seating")}>{t("Type the names")}</a>}
        </p>
      )}
      <div class="door-filters">
        <Field label={t("Find a player")} type="search" name="q" value={typed} onInput={setTyped} />
        <Checkbox
          label={t("Only those still to pay")}
          on={Boolean(hidden)}
          onChange={(on) => (on ? hideSettled() : setHidden(undefined))}
        />
      </div>
      {shown.length > 0 && (
        <ul class="person-rows">
          {shown.map((bill) => (
            <Bill key={bill.person} session={session} bill={bill} owing={owing} money={money} />
          ))}
        </ul>
      )}
      {typed.trim() && !shown.length && <p>{t("Nobody matches.")}</p>}
      {hidden && shown.some((each) => !each.unpaid) && (
        <button type="button" class="link" onClick={hideSettled}>
          {t("Hide those who have just paid")}
        </button>
      )}
    </div>
  );
}

/** Says how much is still to come, and offers to settle it all. It keeps its size as people pay. */
function StillToPay({ session, takings: { bills, due, currency } }: TakingsProps) {
  const saved = useSaved();
  const owing = bills.filter((each) => each.unpaid > 0);
  const owed = sumOf(owing, (each) => each.unpaid);
  const overpaid = bills.filter((each) => each.unpaid < 0).length;
  const pay = async (method: "cash" | "prepaid") => {
    const unpaid: Record<string, number> = {};
    owing.forEach((each) => (unpaid[each.person] = each.unpaid));
    const { ids } = await session.api.post("/takings/pay-many", { unpaid, method });
    saved(
      ids.length
        ? {
            text: `${labelled(METHOD_NAMES[method], tPlural("{count} player", "{count} players", ids.length))}.`,
            undo: () => session.api.post("/takings/undo", { ids }),
          }
        : undefined,
    );
  };
  const button = (method: "cash" | "prepaid", isOfUse: boolean, text: string) =>
    isOfUse ? (
      <ActionButton primary={method === "cash"} run={() => pay(method)}>
        {text}
      </ActionButton>
    ) : (
      <button disabled>{text}</button>
    );
  const usesPrepaid = bills.some(
    ({ prepaid, payments }) => prepaid > 0 || payments.some(({ method }) => method === "prepaid"),
  );
  return (
    <div class="card stack still-to-pay">
      <div>
        <p role="status">
          <b>
            {owing.length
              ? tPlural(
                  "{count} player still to pay {amount}",
                  "{count} players still to pay {amount}",
                  owing.length,
                  { amount: moneyIn(currency)(owed) },
                )
              : due
                ? t("Everybody has paid")
                : t("Nothing is due")}
          </b>
        </p>
        <span class="bar">
          <span style={{ width: `${due ? 100 - (100 * owed) / due : 100}%` }} />
        </span>
        {overpaid > 0 && (
          <p class="quiet">
            {tPlural("{count} player paid too much.", "{count} players paid too much.", overpaid)}
          </p>
        )}
      </div>
      <div class="buttons">
        {usesPrepaid &&
          button(
            "prepaid",
            owing.some((each) => each.prepaid > 0),
            t("Use everybody’s prepaid balance"),
          )}
        {button("cash", owing.length > 0, t("Everybody else paid cash"))}
      </div>
    </div>
  );
}
