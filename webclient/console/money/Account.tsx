/** Shows one person's prepaid balance and unpaid sessions, and takes money for either. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { ActionButton } from "../core/Controls";
import { DataTable } from "../core/DataTable";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { href } from "../core/route";
import { sessionApi } from "../core/requests/sessionApi";
import { today } from "../core/wording/times";
import {
  METHOD_NAMES,
  type Method,
  moneyIn,
  shortDate,
  waysToPay,
  type WriteMoney,
} from "./amounts";
import { BalanceForm } from "./BalanceForm";
import "./money.css";

type AccountView = Api["AccountView"];

const WHOLE_STATEMENT = 100_000;
const FIRST_UNPAID_SESSIONS = 3;

const ENTRY_NAMES: Record<Api["EntryKind"], string> = {
  charge: t("Table money"),
  payment: t("Table money"),
  top_up: t("Top-up"),
  refund: t("Refund"),
  correction: t("Correction"),
  from_bin: t("Paid for a session now in the bin"),
};

const METHODS_IN_SENTENCE: Record<Method, string> = {
  cash: tContext("way of paying, after a comma", "cash"),
  card: tContext("way of paying, after a comma", "card"),
  transfer: tContext("way of paying, after a comma", "transfer"),
  voucher: tContext("way of paying, after a comma", "voucher"),
  prepaid: tContext("way of paying, after a comma", "prepaid"),
  written_off: tContext("way of paying, after a comma", "written off"),
};

export function Account({ id, back }: { id: string; back?: [to: string, label: string] }) {
  const [wholeStatementOf, showWholeStatement] = useState<string>();
  const most = wholeStatementOf === id ? WHOLE_STATEMENT : undefined;
  return (
    <Fetch url={apiUrl("/console/money/balances/{person}", { person: id, most })}>
      {(account) => (
        <div key={id} class="stack">
          <Heading
            back={back}
            actions={
              !account.is_erased && (
                <a class="button" href={href("members", account.person)}>
                  {t("Member’s page")}
                </a>
              )
            }
          >
            {account.name}
          </Heading>
          <p class={account.unpaid > 0 ? "notice balance" : "notice good balance"} role="status">
            <b>{balanceInWords(account)}</b>
          </p>
          <div class="columns even">
            {account.sessions.length > 0 && <UnpaidSessions account={account} />}
            <div class="card">
              <BalanceForm account={account} />
            </div>
            {account.statement.length > 0 && (
              <div class="stack">
                <Statement account={account} />
                {account.more && (
                  <button class="link" onClick={() => showWholeStatement(id)}>
                    {t("Show earlier lines")}
                  </button>
                )}
              </div>
            )}
          </div>
        </div>
      )}
    </Fetch>
  );
}

function UnpaidSessions({ account }: { account: AccountView }) {
  const [showsAll, setShowsAll] = useState(false);
  const { sessions } = account;
  const shown = showsAll ? sessions : sessions.slice(0, FIRST_UNPAID_SESSIONS);
  return (
    <div class="stack">
      <Subheading>{t("Sessions not settled")}</Subheading>
      <ul class="person-rows one-column">
        {shown.map((each) => (
          <UnpaidSession key={each.session} account={account} night={each} />
        ))}
      </ul>
      {shown.length < sessions.length && (
        <button class="link" onClick={() => setShowsAll(true)}>
          {tPlural("Show all {count} session", "Show all {count} sessions", sessions.length)}
        </button>
      )}
    </div>
  );
}

function balanceInWords({ currency, prepaid, unpaid }: AccountView): string {
  const money = moneyIn(currency);
  const parts = [
    prepaid ? t("{amount} prepaid", { amount: money(prepaid) }) : t("Nothing prepaid"),
  ];
  if (unpaid)
    parts.push(
      unpaid > 0
        ? t("{amount} unpaid", { amount: money(unpaid) })
        : t("{amount} overpaid", { amount: money(-unpaid) }),
    );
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
            <a href={href("members", id, "money")}>{t("Top up or settle")}</a>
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
        text: `${labelled(shortDate(date), METHODS_IN_SENTENCE[method])}.`,
        undo: () => api.post("/takings/undo", { ids }),
      });
    });
  return (
    <li aria-label={shortDate(date)}>
      <div class="row-name">
        <a href={href("sessions", session, "money")}>
          <b>
            {unpaid > 0
              ? t("{amount} unpaid", { amount: money(unpaid) })
              : t("{amount} overpaid", { amount: money(-unpaid) })}
          </b>
          <small>
            {title}, {shortDate(date)}
          </small>
        </a>
        {unpaid > 0 && (
          <button class="link danger" onClick={() => pay("written_off")}>
            {t("Write off")}
          </button>
        )}
      </div>
      <div class="row-keys">
        {unpaid < 0 ? (
          <button onClick={() => pay("prepaid")}>{t("Keep it as prepaid")}</button>
        ) : (
          waysToPay(account.prepaid).map((method) => (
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

function statementLine({ date, kind, method, session, title }: Api["StatementLineView"]) {
  return (
    <span class="statement-line">
      {session ? (
        <a href={href("sessions", session, "money")}>{title}</a>
      ) : (
        ENTRY_NAMES[kind] + (method ? `, ${METHODS_IN_SENTENCE[method]}` : "")
      )}
      <small class="quiet">{shortDate(date)}</small>
    </span>
  );
}

function undoLabel({ kind, change, date }: Api["StatementLineView"], money: WriteMoney): string {
  const values = { amount: money(Math.abs(change)), date: shortDate(date) };
  if (kind === "top_up") return t("Undo the top-up of {amount} on {date}", values);
  if (kind === "refund") return t("Undo the refund of {amount} on {date}", values);
  return t("Undo the correction of {amount} on {date}", values);
}

function Statement({ account }: { account: AccountView }) {
  const saved = useSaved();
  const money = moneyIn(account.currency);
  const remove = async ({ id, kind, change, method, date }: Api["StatementLineView"]) => {
    const { person } = account;
    await post("/console/money/balances/{person}/undo", { id }, { person });
    const again: Api["BalanceChange"] = {
      kind: kind === "top_up" || kind === "refund" ? kind : "correction",
      amount: kind === "correction" ? account.prepaid : Math.abs(change),
      method,
      date,
      prepaid: account.prepaid - change,
    };
    saved({
      text: t("The entry is taken out."),
      undo: () => post("/console/money/balances/{person}", again, { person }),
    });
  };
  const latest = account.statement.find(({ kind }) => kind !== "payment" && kind !== "from_bin");
  return (
    <>
      <Subheading>{t("The prepaid balance")}</Subheading>
      <DataTable
        label={t("The prepaid balance")}
        rows={account.statement}
        rowKey={({ id }) => id}
        columns={[
          // Translators: The heading of the column that says what each entry was.
          { title: t("What"), cell: statementLine },
          {
            title: tContext("in a balance", "Change"),
            cell: ({ change }) => money(change),
            number: true,
          },
          { title: t("Balance"), cell: ({ prepaid }) => money(prepaid), number: true },
        ]}
      />
      {latest && (
        <details key={latest.id}>
          <summary>
            <u>{t("If an entry was a mistake")}</u>
          </summary>
          <div class="buttons">
            <ActionButton danger run={() => remove(latest)}>
              {undoLabel(latest, money)}
            </ActionButton>
          </div>
        </details>
      )}
    </>
  );
}
