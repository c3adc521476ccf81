/** Shows the results that phones hold for a session which this Trickbox does not have. */
import { type Api, apiUrl, post } from "../../shared/api";
import { longDate } from "../../shared/Rankings";
import { plural } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { navigate, href } from "../core/route";
import { ResultMark } from "./ResultLine";

type MissingSession = Api["MissingSession"];

const describeMissing = ({ results, title, date }: MissingSession) =>
  `Phones hold ${plural(results, "result")} of ${title}, ${longDate(date)}. ` +
  "This Trickbox does not have that session.";

export function MissingSessionNotices() {
  const missing = useLive(apiUrl("/console/missing-sessions")).value ?? [];
  return (
    <>
      {missing.map((each) => (
        <div key={each.id} class="notice stack">
          <p>
            {describeMissing(each)} Restore a backup that has it, and they will arrive by
            themselves.
          </p>
          <p class="links">
            <a href={href("box", "backups")}>Restore a backup</a>
            <a href={href("missing", each.id)}>See the results</a>
          </p>
        </div>
      ))}
    </>
  );
}

export function UnplacedResults({ id }: { id: string }) {
  return (
    <>
      <Heading back={[href(), "Tonight"]}>Results with no session</Heading>
      <Fetch url={apiUrl("/console/missing-sessions")}>
        {(all) => {
          const missing = all.find((each) => each.id === id);
          return missing ? (
            <UnplacedResultsTable {...missing} />
          ) : (
            <p class="card">None are waiting.</p>
          );
        }}
      </Fetch>
    </>
  );
}

function UnplacedResultsTable(missing: MissingSession) {
  const saved = useSaved();
  const dismiss = (results: number) => async () => {
    await post("/console/missing-sessions/{session}/dismiss", { results }, { session: missing.id });
    saved({ text: "The results are off the list." });
    navigate(href());
  };
  return (
    <Fetch url={apiUrl("/console/missing-sessions/{session}", { session: missing.id })}>
      {(results) => (
        <>
          <p>
            {describeMissing(missing)} If no backup has it, start a session with the same movement,
            and type these in as paper travellers. North–South’s number comes first.
          </p>
          <table>
            <thead>
              <tr>
                <th>Board</th>
                <th>Pairs</th>
                <th>Result</th>
              </tr>
            </thead>
            <tbody>
              {results.map((each, index) => (
                <tr key={index}>
                  <td>{each.board}</td>
                  <td>
                    {each.ns}&nbsp;v&nbsp;{each.ew}
                  </td>
                  <td>
                    <ResultMark outcome={each.outcome} score={each.score} />
                    <div class="quiet">
                      Table {each.table}, round {each.round}
                      {each.correction && ". A correction"}
                      {!each.confirmed && ". Only one side confirmed it"}
                    </div>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <p>When you have typed them all, take them off this list. That cannot be undone.</p>
          <div class="buttons">
            <ActionButton run={dismiss(results.length)}>I have dealt with these</ActionButton>
          </div>
        </>
      )}
    </Fetch>
  );
}
