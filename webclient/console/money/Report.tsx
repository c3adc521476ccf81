/** Shows the treasurer's report for a period, which the address holds. */
import { Coins, Download, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { type Api, apiUrl, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Choice } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useLive } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { href, navigate, type Route } from "../core/route";
import { Empty, Failed, Loading } from "../core/States";
import { today } from "../core/wording/times";
import { moneyIn, paymentName, shortDate, type WriteMoney } from "./amounts";
import { MoneyHeading } from "./MoneyHeading";
import { REPORT_TABLES, ReportTable } from "./ReportTable";
import { Sums } from "./Sums";
import { useShowsUmsCodes } from "./umsCodes";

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
    [t("This month"), months(year, month, 1)],
    [t("Last month"), months(year, month - 1, 1)],
    [t("This year"), months(year, 0, 12)],
    [t("Last year"), months(year - 1, 0, 12)],
  ];
  const [first, last] = route[0] && route[1] ? [route[0], route[1]] : months(year, 0, 12);
  const [printing, setPrinting] = useState(false);
  // The table draws all of its rows first, since not every browser says that it is about to print.
  useEffect(() => {
    if (printing) print();
  }, [printing]);
  const printButton = (
    <button class="primary" onClick={() => (printing ? print() : setPrinting(true))}>
      <Printer /> {t("Print")}
    </button>
  );
  const ratesButton = (
    <a class="button primary" href={href("settings", "members")}>
      {t("Set the rates")}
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
        <nav class="usual-periods" aria-label={t("Usual periods")}>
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
              {t("{firstDate} to {lastDate}", {
                firstDate: shortDate(first),
                lastDate: shortDate(last),
              })}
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
    <Empty icon={Coins} title={t("The books have nothing for this period")}>
      {t(
        "Once the club has rates, Trickbox works out each player’s table money, records who has paid at the door, and adds it up here for the treasurer.",
      )}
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
          label={t("Divide it up by")}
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
          <Download /> {t("Save this table as CSV")}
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
      return Promise.reject(new Problem(t("Give the date."), 422, first ? "last" : "first"));
    navigate(periodLink([first, last]));
    return Promise.resolve();
  };
  return (
    <div class="period-form">
      <Form minor attempt={useAttempt()} submit={show} buttons={<button>{t("Show")}</button>}>
        <div class="pair-of-fields">
          <Field
            label={tContext("start of a period", "From")}
            type="date"
            name="first"
            value={first}
            onInput={(day) => setPeriod([day, last])}
          />
          <Field
            label={tContext("end of a period", "To")}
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
  const showsCodes = useShowsUmsCodes(codes);
  return (
    <>
      {report.sessions_left_out > 0 && (
        <p class="notice">
          {tPlural(
            "This leaves out {count} session not in the books. To put one in, open its Table money.",
            "This leaves out {count} sessions not in the books. To put one in, open its Table money.",
            report.sessions_left_out,
          )}
        </p>
      )}
      {earliest && (
        <p class="notice">
          {!showsCodes
            ? tPlural(
                "The national body’s charge is not set for {count} session.",
                "The national body’s charge is not set for {count} sessions.",
                unpriced.length,
              )
            : tPlural(
                "The national body’s charge is not set for {count} session (UMS code {codes}).",
                "The national body’s charge is not set for {count} sessions (UMS code {codes}).",
                unpriced.length,
                { codes: codes.join(", ") },
              )}{" "}
          <span class="not-printed">
            <a href={href("money", "national", earliest.ums_code, earliest.date ?? "")}>
              {/* Translators: "It" is the national body's charge. */}
              {t("Set it")}
            </a>
            .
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
        caption={t("What the club earned")}
        lines={lines([
          [
            tPlural(
              "Table money, from {count} player",
              "Table money, from {count} players",
              totals.players,
            ),
            totals.due,
            "always",
          ],
          [paymentName("written_off", totals.written_off), -totals.written_off],
          [t("National body’s charges"), -totals.national, "always"],
        ])}
        // Translators: The money that remains.
        total={[t("Left for the club"), money(totals.left)]}
      />
      <Sums
        caption={t("What came in")}
        lines={lines([
          [t("Table money, less any written off"), totals.due - totals.written_off, "always"],
          [t("Unpaid at the start"), totals.unpaid_at_start],
          [t("Unpaid at the end"), -totals.unpaid_at_end],
          [t("Paid too much, at the start"), -totals.overpaid_at_start],
          [t("Paid too much, at the end"), totals.overpaid_at_end],
          [t("Prepaid at the start"), -totals.prepaid_at_start],
          [t("Prepaid at the end"), totals.prepaid_at_end],
          [t("Corrections to balances"), -totals.corrected],
        ])}
        total={[t("Received"), money(totals.received)]}
      />
    </div>
  );
}
