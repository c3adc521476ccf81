/** Shows one person's prepaid balance and unpaid sessions, and takes money for either. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { ActionButton } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { href } from "../core/route";
import { sessionApi } from "../core/sessionApi";
import { today } from "../core/times";
import { METHOD_NAMES, type Method, MONEY_METHODS, moneyIn, shortDate } from "./amounts";
import { BalanceForm } from "./BalanceForm";
import "./money.css";

type AccountView = Api["AccountView"];

const WHOLE_STATEMENT = 100_000;

const ENTRY_NAMES: Record<Api["EntryKind"], string> = {
  charge: "Table money",
  payment: "Table money",
  top_up: "Top-up",
  refund: "Refund",
  correction: "Correction",
  from_bin: "Paid for a session now in the bin",
};

export function Account({ id, back }: { id: string; back: [to: string, label: string] }) {
  const [most, setMost] = useState<number>();
  return (
    <Fetch url={apiUrl("/console/money/balances/{person}", { person: id, most })}>
      {(account) => (
        <div class="narrow stack">
          <Heading back={back}>{account.name}</Heading>
          <p class="card" role="status">
            <b>{balanceInWords(account)}</b>
          </p>
          {account.sessions.length > 0 && (
            <>
              <Subheading>Sessions not settled</Subheading>
              <ul class="person-rows one-column">
                {account.sessions.map((each) => (
                  <UnpaidSession key={each.session} account={account} night={each} />
                ))}
              </ul>
            </>
          )}
          <BalanceForm key={account.person} account={account} />
          {account.statement.length > 0 && <Statement account={account} />}
          {account.more && (
            <button class="link" onClick={() => setMost(WHOLE_STATEMENT)}>
              Show earlier lines
            </button>
          )}
          {!account.is_erased && (
            <p class="links">
              <a href={href("members", account.person)}>Member’s page</a>
            </p>
          )}
        </div>
      )}
    </Fetch>
  );
}

function balanceInWords({ currency, prepaid, unpaid }: AccountView): string {
  const money = moneyIn(currency);
  const parts = [prepaid ? `${money(prepaid)} prepaid` : "Nothing prepaid"];
  if (unpaid) parts.push(unpaid > 0 ? `${money(unpaid)} unpaid` : `${money(-unpaid)} overpaid`);
  return parts.join(" · ");
}

/** The line on a member's page. With `warning`, it is shown only if there is money, and says that. */
export function MemberBalance({ id, warning }: { id: string; warning?: string }) {
  return (
    <Fetch url={apiUrl("/console/money/balances/{person}", { person: id, most: 0 })}>
      {(account) =>
        (!warning || account.prepaid !== 0 || account.unpaid !== 0) && (
          <p class={warning ? "notice" : "card"}>
            {balanceInWords(account)}. {warning}{" "}
            <a href={href("members", id, "money")}>Top up or settle</a>
          </p>
        )
      }
    </Fetch>
  );
}

function UnpaidSession({ account, night }: { account: AccountView; night: Api["UnpaidSession"] }) {
  const saved = useSaved();
  const attempt = useAttempt();
  const { session, date, title, unpaid } = night;
  const [money, api] = [moneyIn(account.currency), sessionApi(session)];
  const pay = (method: Method) =>
    attempt.run(async () => {
      const payment = { person: account.person, unpaid, method, date: today().date };
      const { ids } = await api.post("/takings/pay", payment);
      saved({
        text: `${shortDate(date)}: ${METHOD_NAMES[method].toLowerCase()}.`,
        undo: () => api.post("/takings/undo", { ids }),
      });
    });
  return (
    <li aria-label={shortDate(date)}>
      <div class="row-name">
        <a href={href("sessions", session, "money")}>
          <b>{unpaid > 0 ? `${money(unpaid)} unpaid` : `${money(-unpaid)} overpaid`}</b>
          <small>
            {title}, {shortDate(date)}
          </small>
        </a>
        {unpaid > 0 && (
          <button class="link" onClick={() => pay("written_off")}>
            Write off
          </button>
        )}
      </div>
      <div class="row-keys">
        {unpaid < 0 ? (
          <button onClick={() => pay("prepaid")}>Keep it as prepaid</button>
        ) : (
          [...(account.prepaid > 0 ? ["prepaid" as const] : []), ...MONEY_METHODS].map((method) => (
            <button key={method} onClick={() => pay(method)}>
              {METHOD_NAMES[method]}
            </button>
          ))
        )}
      </div>
      <ProblemNotice problem={attempt.problem} />
    </li>
  );
}

function Statement({ account }: { account: AccountView }) {
  const saved = useSaved();
  const money = moneyIn(account.currency);
  const remove = async (id: string) => {
    await post("/console/money/balances/{person}/undo", { id }, { person: account.person });
    saved({ text: "Undone." });
  };
  const latest = account.statement.find(({ kind }) => kind !== "payment" && kind !== "from_bin");
  return (
    <>
      <table class="statement">
        <caption>The prepaid balance</caption>
        <thead>
          <tr>
            <th>What</th>
            <th class="number">Change</th>
            <th class="number">Balance</th>
          </tr>
        </thead>
        <tbody>
          {account.statement.map(({ id, date, kind, method, session, title, change, prepaid }) => (
            <tr key={id}>
              <td>
                {session ? (
                  <a href={href("sessions", session, "money")}>{title}</a>
                ) : (
                  ENTRY_NAMES[kind] + (method ? `, ${METHOD_NAMES[method].toLowerCase()}` : "")
                )}
                <small class="quiet">{shortDate(date)}</small>
              </td>
              <td class="number">{money(change)}</td>
              <td class="number">{money(prepaid)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {latest && (
        <details key={latest.id}>
          <summary>
            <u>If an entry was a mistake</u>
          </summary>
          <div class="buttons">
            <ActionButton run={() => remove(latest.id)}>
              Undo the {ENTRY_NAMES[latest.kind].toLowerCase()} of {money(Math.abs(latest.change))}{" "}
              on {shortDate(latest.date)}
            </ActionButton>
          </div>
        </details>
      )}
    </>
  );
}
