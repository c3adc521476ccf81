/** Closing a session, and its files. */
import { post } from "../../shared/api";
import { listed, numbered, plural } from "../../shared/words";
import { SessionStick } from "../box/SessionStick";
import { Action, Heading } from "../Controls";
import { useSaved } from "../live";
import { href } from "../route";
import { Reopen } from "./Reopen";
import { type Props, resultsIn } from "./shown";

const MOST_LISTED = 8;

export function Finish({ session }: Props) {
  const saved = useSaved();
  const { closed, path, referrals } = session;
  const { entered, due } = resultsIn(session);
  const unnamed = session.pairs.some((pair) => pair.names.includes(null));
  const complete = entered > 0 && entered === due && !unnamed && !referrals.length;
  const finish = () => post(`${path}/finish`).then(() => saved());
  return (
    <div class="narrow stack">
      <Heading>{closed ? "Results and files" : "Finish the session"}</Heading>
      {complete && !closed && <p class="notice good">Every result and every name is in.</p>}
      <Missing session={session} />
      <ClubDetails session={session} />
      {closed ? (
        <>
          {entered > 0 && <SessionStick session={session} />}
          {entered > 0 && <Files session={session} />}
          <Reopen session={session} />
        </>
      ) : (
        <>
          <p>
            Finishing stops entry at the tables, shows everybody the final ranking and makes the
            files. You can reopen the session at any time.
          </p>
          <div class="buttons">
            <Action primary={complete} run={finish}>
              {complete ? "Finish the session" : "Finish anyway"}
            </Action>
          </div>
          {entered > 0 && <SessionStick session={session} />}
        </>
      )}
    </div>
  );
}

function Missing({ session }: Props) {
  const { cells, pairs, referrals, link } = session;
  const { entered, due } = resultsIn(session);
  const gaps = cells.filter((cell) => cell.missing.length);
  const unnamed = pairs.filter((pair) => pair.names.includes(null)).map((pair) => pair.number);
  if (!entered) return <p class="notice">No results have been entered.</p>;
  return (
    <>
      {referrals.length > 0 && (
        <p class="notice bad">
          <a href={link("room")}>
            Decide about{" "}
            {numbered(
              "board",
              referrals.map((each) => each.board),
            )}
          </a>
          : a table sent an entry that has not been scored.
        </p>
      )}
      {gaps.length > 0 && (
        <div class="notice">
          <b>{plural(due - entered, "result")} missing.</b> Those pairs are ranked on their other
          boards.
          <ul class="notes">
            {gaps.slice(0, MOST_LISTED).map(({ round, table, missing }) => (
              <li key={`${round}/${table}`}>
                <a href={link("room", round, table)}>
                  Table {table}, round {round}
                </a>
                : {numbered("board", missing)}
              </li>
            ))}
            {gaps.length > MOST_LISTED && (
              <li>
                <a href={link("room")}>{gaps.length - MOST_LISTED} more, shown under Room</a>
              </li>
            )}
          </ul>
        </div>
      )}
      {unnamed.length > 0 && (
        <p class="notice">
          <a href={link("names")}>
            <b>Names are missing</b>
          </a>{" "}
          for {numbered("pair", unnamed)}. The files will say “Unknown”.
        </p>
      )}
    </>
  );
}

function ClubDetails({ session }: Props) {
  const saved = useSaved();
  const { missing_for_ecats, club_details_differ, path } = session;
  const take = async () => {
    await post(`${path}/club-details`);
    saved({ text: "The files now use the club’s current details." });
  };
  return (
    <>
      {missing_for_ecats.length > 0 && (
        <p class="notice">
          ECATS needs the club’s {listed(missing_for_ecats)}. Fill in{" "}
          <a href={href("settings", "club")}>Club</a> and{" "}
          <a href={href("settings", "uploads")}>Uploads</a> under Settings.
        </p>
      )}
      {club_details_differ && (
        <div class="notice stack">
          <p>The club’s details have changed since this session. Its files have the old ones.</p>
          <Action run={take}>Use the current details</Action>
        </div>
      )}
    </>
  );
}

function Files({ session }: Props) {
  const ecats = session.details.ecats_session != null;
  return (
    <section class="card stack">
      <p>
        The folder has the files for Bridgewebs{ecats && ", ECATS"} and your national body, the
        reports, and a note saying which goes where.
      </p>
      <div class="buttons">
        <a class="button primary" href={`/api/v1${session.path}/export.zip`} download>
          Download the files (zip)
        </a>
        <a
          class="button"
          href={`/api/v1${session.path}/results.htm`}
          target="_blank"
          rel="noopener"
        >
          View or print the results
        </a>
      </div>
    </section>
  );
}
