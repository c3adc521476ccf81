/** Shows the treasurer's report for a period, which the address holds. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Choice } from "../core/Controls";
import { Fetch } from "../core/live";
import { keysOf } from "../core/phrases";
import { href, navigate, type Route } from "../core/route";
import { today } from "../core/times";
import { moneyIn, paymentName, shortDate, type WriteMoney } from "./amounts";
import { REPORT_TABLES, ReportTable } from "./ReportTable";
import { Sums } from "./Sums";
import { Subheading } from "../core/Heading";

type Period = [first: string, last: string];

const periodLink = (period: Period) => href("money", "report", ...period);

/** Returns the run of whole months that begins with `month`, in which January is 0. */
function months(year: number, month: number, count: number): Period {
  const day = (of: number, date: number) =>
    new Date(Date.UTC(year, of, date)).toISOString().slice(0, 10);
  return [day(month, 1), day(month + count, 0)];
}

export function Report({ route }: { route: Route }) {
  const now = new Date(today().date);
  const [year, month] = [now.getUTCFullYear(), now.getUTCMonth()];
  const usual: [string, Period][] = [
    ["This month", months(year, month, 1)],
    ["Last month", months(year, month - 1, 1)],
    ["This year", months(year, 0, 12)],
    ["Last year", months(year - 1, 0, 12)],
  ];
  const [first, last] = route[0] && route[1] ? [route[0], route[1]] : months(year, 0, 12);
  const [by, setBy] = useState<Api["ReportTable"]>("sessions");
  return (
    <>
      <div class="not-printed stack">
        <p class="links">
          {usual.map(([name, period]) => (
            <a key={name} href={periodLink(period)}>
              {name}
            </a>
          ))}
        </p>
        <PeriodForm key={first + last} period={[first, last]} />
      </div>
      <Fetch url={apiUrl("/console/money/report", { first, last })}>
        {({ currency, report }) => (
          <>
            <Subheading>
              {shortDate(first)} to {shortDate(last)}
            </Subheading>
            <Omissions report={report} />
            <Totals totals={report.totals} money={moneyIn(currency)} />
            <div class="not-printed narrow">
              <Choice
                label="Divide it up by"
                options={keysOf(REPORT_TABLES)}
                value={by}
                onChoose={setBy}
                show={(each) => REPORT_TABLES[each]}
              />
            </div>
            <ReportTable key={by} by={by} report={report} money={moneyIn(currency)} />
            <div class="buttons not-printed">
              <a
                class="button"
                href={apiUrl("/console/money/report/{by}.csv", { by, first, last })}
                download
              >
                Save this table as CSV
              </a>
              <button onClick={() => print()}>Print</button>
            </div>
          </>
        )}
      </Fetch>
    </>
  );
}

function PeriodForm({ period }: { period: Period }) {
  const [[first, last], setPeriod] = useState(period);
  const show = () => {
    if (!first || !last) return Promise.reject(new Problem("Give both dates.", 422));
    navigate(periodLink([first, last]));
    return Promise.resolve();
  };
  return (
    <div class="period-form">
      <Form attempt={useAttempt()} submit={show} buttons={<button>Show</button>}>
        <div class="pair-of-fields">
          <Field
            label="From"
            type="date"
            name="first"
            value={first}
            onInput={(day) => setPeriod([day, last])}
          />
          <Field
            label="To"
            type="date"
            name="last"
            value={last}
            onInput={(day) => setPeriod([first, day])}
          />
        </div>
      </Form>
    </div>
  );
}

function Omissions({ report }: { report: Api["PeriodReport"] }) {
  const unpriced = report.sessions.filter(({ national }) => national === null);
  const codes = [...new Set(unpriced.map(({ ums_code }) => ums_code))].sort();
  const [earliest] = unpriced;
  return (
    <>
      {report.sessions_left_out > 0 && (
        <p class="notice">
          This leaves out {plural(report.sessions_left_out, "session")} not in the books. To put one
          in, open its Table money.
        </p>
      )}
      {earliest && (
        <p class="notice">
          The national body’s charge is not set for {plural(unpriced.length, "session")} (UMS code{" "}
          {codes.join(", ")}).{" "}
          <span class="not-printed">
            <a href={href("money", "national", earliest.ums_code, earliest.date ?? "")}>Set it</a>.
          </span>
        </p>
      )}
    </>
  );
}

function Totals({ totals, money }: { totals: Api["PeriodTotals"]; money: WriteMoney }) {
  const lines = (amounts: [string, number, "always"?][]) =>
    amounts
      .filter(([, amount, always]) => amount || always)
      .map(([label, amount]): [string, string] => [label, money(amount)]);
  return (
    <div class="columns even">
      <Sums
        caption="What the club earned"
        lines={lines([
          [`Table money, from ${plural(totals.players, "player")}`, totals.due, "always"],
          [paymentName("written_off", totals.written_off), -totals.written_off],
          ["National body’s charges", -totals.national, "always"],
        ])}
        total={["Left for the club", money(totals.left)]}
      />
      <Sums
        caption="What came in"
        lines={lines([
          ["Table money, less any written off", totals.due - totals.written_off, "always"],
          ["Unpaid at the start", totals.unpaid_at_start],
          ["Unpaid at the end", -totals.unpaid_at_end],
          ["Paid too much, at the start", -totals.overpaid_at_start],
          ["Paid too much, at the end", totals.overpaid_at_end],
          ["Prepaid at the start", -totals.prepaid_at_start],
          ["Prepaid at the end", totals.prepaid_at_end],
          ["Corrections to balances", -totals.corrected],
        ])}
        total={["Received", money(totals.received)]}
      />
    </div>
  );
}
