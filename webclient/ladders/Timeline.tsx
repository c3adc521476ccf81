/** Charts percentages against dates. */
import { LineChart, type Series, type Tick } from "./Chart";
import { MONTHS } from "./playerResults";

const FORTNIGHT = 14 * 86_400_000;
const MAX_YEARS_WITH_MONTH_TICKS = 2;

export function Timeline({ label, series }: { label: string; series: Series[] }) {
  const drawn = series.filter(({ points }) => points.length);
  if (!drawn.length) return null;
  const from = Math.min(...drawn.map(({ points }) => points[0]?.[0] ?? 0)) - FORTNIGHT;
  const to =
    Math.max(...drawn.map(({ points }) => points[points.length - 1]?.[0] ?? 0)) + FORTNIGHT;
  const frame = { label, base: 50, unit: "%", ticks: ticks(from, to) };
  return <LineChart {...frame} series={drawn} across={[from, to]} />;
}

function ticks(from: number, to: number): Tick[] {
  const monthly = to - from < MAX_YEARS_WITH_MONTH_TICKS * 26 * FORTNIGHT;
  const found: Tick[] = [];
  for (let year = new Date(from).getUTCFullYear(); Date.UTC(year, 0) <= to; year++) {
    MONTHS.slice(0, monthly ? 12 : 1).forEach((name, month) =>
      found.push([Date.UTC(year, month), monthly ? `${name} ${year}` : String(year)]),
    );
  }
  return found.filter(([at]) => from <= at && at <= to);
}
