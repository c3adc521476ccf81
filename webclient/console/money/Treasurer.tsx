/** Chooses the treasurer's page: the report, everybody's balances, or the national body's charges. */
import type { Route } from "../core/route";
import { Balances } from "./Balances";
import { NationalCharges } from "./NationalCharges";
import { Report } from "./Report";
import "./money.css";

export function Treasurer({ route: [tab, ...rest] }: { route: Route }) {
  if (tab === "balances") return <Balances person={rest[0]} />;
  if (tab === "national") return <NationalCharges key={rest.join()} route={rest} />;
  return <Report route={rest} />;
}
