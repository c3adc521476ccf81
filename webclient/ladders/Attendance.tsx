/** The charts of how many come to the club. */
import { useState } from "preact/hooks";
import { Bars, Lines, type Series, Swatch } from "./Chart";
import { embedded, MONTHS } from "./facts";

type Row = [label: string, value: number, ...cells: number[]];

const YEARS_AT_FIRST = 3;

export function ByMonth() {
  const [rows] = useState(() => embedded<Row[]>("facts"));
  const years = Array.from(new Set(rows.map(([label]) => label.slice(0, 4)))).reverse();
  const [chosen, setChosen] = useState(years.slice(0, YEARS_AT_FIRST));
  const series = years.map((name, pen): Series => ({
    name,
    pen,
    dots: "too",
    points: rows
      .filter(([label]) => label.startsWith(name))
      .map(([label, players]) => [Number(label.slice(5)), players]),
  }));
  const toggle = (year: string) =>
    setChosen(chosen.includes(year) ? chosen.filter((each) => each !== year) : [...chosen, year]);
  return (
    <>
      <Lines
        label="Players at a session, by month"
        series={series.filter(({ name }) => chosen.includes(name))}
        base={0}
        across={[0.5, 12.5]}
        ticks={MONTHS.map((name, index) => [index + 1, name])}
      />
      <div class="legend">
        {series.map(({ name, pen }) => (
          <label key={name} class="check">
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            {name} <Swatch pen={pen} />
          </label>
        ))}
      </div>
    </>
  );
}

export function ByYear() {
  const rows = embedded<Row[]>("facts");
  return <Bars label="Players in each year" bars={rows.map(([year, all]) => [year, [all]])} />;
}

export function SitOuts() {
  const rows = embedded<Row[]>("facts");
  return (
    <>
      <Bars label="Sit-outs in each year" bars={rows.map(([year, , ...parts]) => [year, parts])} />
      <div class="legend">
        {["North–South", "East–West", "Neither"].map((name, index) => (
          <span key={name}>
            <svg class="swatch square" viewBox="0 0 10 10" aria-hidden="true">
              <rect class={`part${index}`} width="10" height="10" />
            </svg>{" "}
            {name}
          </span>
        ))}
      </div>
    </>
  );
}
