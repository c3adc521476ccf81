/** The treasurer's pages: the report, everybody's balances, and the national body's charges. */
import { useState } from "preact/hooks";
import { apiUrl } from "../../shared/api";
import { Field } from "../../shared/Form";
import { Heading } from "../core/Heading";
import { Tabs } from "../core/Tabs";
import { Fetch, useLive } from "../core/live";
import { href, type Route } from "../core/route";
import { People } from "../members/People";
import { Account } from "./Account";
import { moneyIn, nameMatches } from "./amounts";
import { FiguresTable, unpaidColumns } from "./FiguresTable";
import { NationalCharges } from "./NationalCharges";
import { Report } from "./Report";
import "./money.css";

const MOST_FOUND = 8;

export function Treasurer({ route: [tab, ...rest] }: { route: Route }) {
  const [person] = rest;
  if (tab === "balances" && person) {
    return <Account id={person} back={[href("money", "balances"), "Balances"]} />;
  }
  const page = tab === "balances" || tab === "national" ? tab : "report";
  const tabs: [string, string][] = [
    [href("money", "report"), "Report"],
    [href("money", "balances"), "Balances"],
    [href("money", "national"), "National charges"],
  ];
  return (
    <div class="stack treasurer">
      <Heading back={[href("sessions"), "Sessions"]}>Money</Heading>
      <Tabs label="Money" tabs={tabs} current={href("money", page)} />
      {page === "report" && <Report route={rest} />}
      {page === "balances" && <Balances />}
      {page === "national" && <NationalCharges key={rest.join()} route={rest} />}
    </div>
  );
}

function Balances() {
  const [typed, setTyped] = useState("");
  return (
    <div class="medium stack">
      <Field
        label="Find anybody, to top up or settle"
        type="search"
        name="q"
        value={typed}
        onInput={setTyped}
      />
      <Fetch url={apiUrl("/console/money/balances")}>
        {({ currency, people }) => {
          const rows = people.filter(({ name }) => nameMatches(name, typed));
          return (
            <>
              {rows.length > 0 && (
                <FiguresTable
                  label="Balances"
                  rows={rows}
                  money={moneyIn(currency)}
                  first={[
                    "Name",
                    ({ person, name }) => <a href={href("money", "balances", person)}>{name}</a>,
                  ]}
                  columns={[
                    { heading: "Prepaid", figure: (each) => each.prepaid },
                    ...unpaidColumns("Unpaid"),
                  ]}
                />
              )}
              {typed.trim() ? (
                <OtherPeople typed={typed.trim()} listed={rows.map(({ person }) => person)} />
              ) : (
                !rows.length && <p class="card">Nobody has anything prepaid or unpaid.</p>
              )}
            </>
          );
        }}
      </Fetch>
    </div>
  );
}

/** Lists the people who match, and have no balance yet. */
function OtherPeople({ typed, listed }: { typed: string; listed: string[] }) {
  const { value } = useLive(apiUrl("/console/members", { q: typed.slice(0, 100) }));
  const others = value?.filter(({ id }) => !listed.includes(id)).slice(0, MOST_FOUND);
  if (others?.length)
    return <People people={others} link={(id) => href("money", "balances", id)} />;
  return others && !listed.length ? <p>Nobody matches.</p> : null;
}
