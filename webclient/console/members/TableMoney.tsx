/** Shows the table money that each player in a session owes. */
import type { Api } from "../../shared/api";
import { plural } from "../../shared/words";
import { Heading } from "../core/Controls";
import { Fetch } from "../core/live";
import { href } from "../core/route";
import type { SessionProps } from "../sessions/currentSession";

const RATES: Record<Api["Rate"], string> = {
  member: "Member",
  discounted: "Discounted",
  guest: "Guest",
  free: "Free",
  substitute: "Substitute",
};

export function TableMoney({ session }: SessionProps) {
  return (
    <div class="narrow stack">
      <Heading back={[session.link("names"), "Names"]}>Table money</Heading>
      <Fetch url={session.api.url("/money")}>{(due) => <Charges {...due} />}</Fetch>
    </div>
  );
}

function Charges({ currency, has_rates, charges, rates, total, unnamed }: Api["TableMoney"]) {
  const money = (hundredths: number) => currency + (hundredths / 100).toFixed(2);
  const settings = href("settings", "members");
  if (!has_rates) {
    return (
      <p class="card">
        The club has no rates yet. <a href={settings}>Set them</a>.
      </p>
    );
  }
  return (
    <>
      {unnamed > 0 && <p class="notice">This leaves out {plural(unnamed, "seat")} with no name.</p>}
      <table class="money">
        <tbody>
          {rates.map(({ rate, players, each, due }) => (
            <tr key={rate}>
              <td>{RATES[rate]}</td>
              <td class="number">
                {players} × {money(each)}
              </td>
              <td class="number">{money(due)}</td>
            </tr>
          ))}
          <tr class="own">
            <td colSpan={2}>Total due</td>
            <td class="number">{money(total)}</td>
          </tr>
        </tbody>
      </table>
      {charges.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Player</th>
              <th>Rate</th>
              <th class="number">Due</th>
            </tr>
          </thead>
          <tbody>
            {charges.map(({ person, name, rate, due }) => (
              <tr key={person}>
                <td>
                  <a href={href("members", person)}>{name}</a>
                </td>
                <td>{RATES[rate]}</td>
                <td class="number">{money(due)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="quiet">
        At today’s <a href={settings}>rates</a> and flags.
      </p>
    </>
  );
}
