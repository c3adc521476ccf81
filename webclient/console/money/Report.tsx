/** Shows the treasurer's report for a period, which the address holds. */
import { Coins, Download, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type Api, apiUrl, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { plural } from "../../shared/words";
import { Choice } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useLive } from "../core/live";
import { keysOf } from "../core/phrases";
import { useRemembered } from "../core/remembered";
import { href, navigate, type Route } from "../core/route";
import { Empty, Failed, Loading } from "../core/States";
import { today } from "../core/times";
import { moneyIn, paymentName, shortDate, type WriteMoney } from "./amounts";
import { MoneyHeading } from "./MoneyHeading";
import { REPORT_TABLES, ReportTable } from "./ReportTable";
import { Sums } from "./Sums";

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
  const [printing, setPrinting] = useState(false);
  // The table draws all of its rows first, since not every browser says that it is about to print.
  useEffect(() => {
    if (printing) print();
  }, [printing]);
  const printButton = (
    <button class="primary" onClick={() => (printing ? print() : setPrinting(true))}>
      <Printer /> Print
    </button>
  );
  const ratesButton = (
    <a class="button primary" href={href("settings", "members")}>
      Set the rates
    </a>
  );
  const { value, problem, current, reload } = useLive(
    apiUrl("/console/money/report", { first, last }),
  );
  const shown = current ? value : undefined;
  const hasFigures = shown && !isEmpty(shown.report);
  return (
    <div class="stack">
      <MoneyHeading page="report" actions={shown && (hasFigures ? printButton : ratesButton)} />
      <div class="report-period not-printed">
        <nav class="usual-periods" aria-label="Usual periods">
          {usual.map(([name, period]) => (
            <a
              key={name}
              href={periodLink(period)}
              aria-current={period.join() === `${first},${last}` || undefined}
            >
              {name}
            </a>
          ))}
        </nav>
        <PeriodForm key={first + last} period={[first, last]} />
      </div>
      {shown ? (
        <>
          {hasFigures && (
            <Subheading>
              {shortDate(first)} to {shortDate(last)}
            </Subheading>
          )}
          <Omissions report={shown.report} />
          {hasFigures ? (
            <Figures {...shown} period={[first, last]} everyRow={printing} />
          ) : (
            <NoFigures />
          )}
        </>
      ) : problem ? (
        <Failed problem={problem} retry={reload} />
      ) : (
        <Loading />
      )}
    </div>
  );
}

const isEmpty = (report: Api["PeriodReport"]) =>
  !report.sessions.length && !report.people.length && !Object.values(report.totals).some(Boolean);

function NoFigures() {
  return (
    <Empty icon={Coins} title="The books have nothing for this period">
      Once the club has rates, Trickbox works out each player’s table money, records who has paid at
      the door, and adds it up here for the treasurer.
    </Empty>
  );
}

interface FiguresProps {
  currency: string;
  report: Api["PeriodReport"];
  period: Period;
  everyRow: boolean;
}

function Figures({ currency, report, period: [first, last], everyRow }: FiguresProps) {
  const [by, setBy] = useRemembered<Api["ReportTable"]>("report divided by", "sessions");
  const money = moneyIn(currency);
  return (
    <>
      <Totals totals={report.totals} money={money} />
      <div class="report-tools not-printed">
        <Choice
          label="Divide it up by"
          options={keysOf(REPORT_TABLES)}
          value={by}
          onChoose={setBy}
          show={(each) => REPORT_TABLES[each]}
        />
        <a
          class="button"
          href={apiUrl("/console/money/report/{by}.csv", { by, first, last })}
          download
        >
          <Download /> Save this table as CSV
        </a>
      </div>
      <ReportTable key={by} by={by} report={report} money={money} everyRow={everyRow} />
    </>
  );
}

function PeriodForm({ period }: { period: Period }) {
  const [[first, last], setPeriod] = useState(period);
  const show = () => {
    if (!first || !last)
      return Promise.reject(new Problem("Give the date.", 422, first ? "last" : "first"));
    navigate(periodLink([first, last]));
    return Promise.resolve();
  };
  return (
    <div class="period-form">
      <Form minor attempt={useAttempt()} submit={show} buttons={<button>Show</button>}>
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
    <div class="report-totals">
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
