/** The first screen of a session: what needs the director, then how every table is getting on. */
import { numbered } from "../../shared/words";
import { Grid } from "./Grid";
import { Movement } from "./Movement";
import { Phones } from "./Phones";
import { Referrals } from "./Referrals";
import { SettingOut } from "./SettingOut";
import { type Props, resultsIn } from "./shown";

const MOST_LATE_LISTED = 4;

export function Room({ session }: Props) {
  const { movement, closed, tonight } = session;
  const { entered, due } = resultsIn(session);
  if (closed && !movement) return <p class="card narrow">Nothing was played in this session.</p>;
  return (
    <div class="columns">
      {movement ? (
        <div class="stack">
          <Referrals session={session} />
          {!closed && <Late session={session} />}
          {!closed && entered === due && (
            <p class="notice good">
              Every result is in. <a href={session.link("finish")}>Finish the session</a>.
            </p>
          )}
          <Progress session={session} />
          <Grid session={session} />
        </div>
      ) : (
        <Movement session={session} />
      )}
      <div class="stack">
        {movement && <SettingOut session={session} movement={movement} />}
        {tonight && !closed && <Phones session={session} />}
      </div>
    </div>
  );
}

function Late({ session }: Props) {
  const late = session.cells.filter((cell) => cell.pace === "late");
  return (
    <>
      {late.slice(0, MOST_LATE_LISTED).map(({ round, table, missing }) => (
        <p key={`${round}/${table}`} class="notice">
          <a href={session.link("room", round, table)}>
            <b>Table {table} is late</b>
          </a>{" "}
          in round {round}: no result for {numbered("board", missing)}.
        </p>
      ))}
      {late.length > MOST_LATE_LISTED && <p class="notice">More are marked late below.</p>}
    </>
  );
}

function Progress({ session }: Props) {
  const { entered, due } = resultsIn(session);
  const seats = session.pairs.reduce<(string | null)[]>((all, pair) => all.concat(pair.names), []);
  const bar = (label: string, tab: string, done: number, all: number) => (
    <a class="card progress" href={session.link(tab)}>
      <span>
        {label} <b>{`${done} of ${all}`}</b>
      </span>
      <span class="bar">
        <span style={{ width: `${(100 * done) / all}%` }} />
      </span>
    </a>
  );
  return (
    <div class="pair-of-fields">
      {bar("Names", "names", seats.filter(Boolean).length, seats.length)}
      {bar("Results", "boards", entered, due)}
    </div>
  );
}
