/** Shows the results that phones hold for a session which this Trickbox does not have. */
import { CircleCheck } from "lucide-preact";
import { type Api, apiUrl, post } from "../../shared/api";
import { longDate } from "../../shared/Rankings";
import { plural } from "../../shared/words";
import { ActionBar, ActionButton } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { navigate, href } from "../core/route";
import { Empty } from "../core/States";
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
            <Empty icon={CircleCheck} title="None are waiting" />
          );
        }}
      </Fetch>
    </>
  );
}

const COLUMNS: Column<Api["UnplacedResultView"]>[] = [
  { title: "Board", cell: ({ board }) => board, sortBy: ({ board }) => board },
  { title: "Pairs", cell: ({ ns, ew }) => `${ns}\u00a0v\u00a0${ew}` },
  {
    title: "Result",
    cell: (each) => (
      <>
        <ResultMark outcome={each.outcome} score={each.score} />
        <div class="quiet">
          Table {each.table}, round {each.round}
          {each.correction && ". A correction"}
          {!each.confirmed && ". Only one side confirmed it"}
        </div>
      </>
    ),
  },
];

function UnplacedResultsTable(missing: MissingSession) {
  const saved = useSaved();
  const dismiss = (results: number) => async () => {
    const params = { session: missing.id };
    const done = await post("/console/missing-sessions/{session}/dismiss", { results }, params);
    saved({
      text: "The results are off the list.",
      undo: () => post("/console/missing-sessions/{session}/restore", done, params),
    });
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
          <DataTable
            label="Results with no session"
            rows={results}
            columns={COLUMNS}
            rowKey={(each) => results.indexOf(each)}
          />
          <p>
            When you have typed them all, take them off this list. The phones will then drop their
            copies.
          </p>
          <ActionBar>
            <ActionButton danger run={dismiss(results.length)}>
              I have dealt with these
            </ActionButton>
          </ActionBar>
        </>
      )}
    </Fetch>
  );
}
