/** Shows one player's results over time, partners, and record as declarer and defender. */
import { useState } from "preact/hooks";
import {
  byPartner,
  formatDate,
  readEmbedded,
  mean,
  runningAverage,
  percentsIn,
  type Player,
  readPlayers,
  type Result,
  formatPercent,
} from "./playerResults";
import { PlayerSelect, usePlayerInAddress } from "./PlayerSelect";
import { PlayerLink, ResultsTable, SortableTable } from "./ResultsTable";
import { Timeline } from "./Timeline";

type Role = [name: string, boards: number, percent: string, succeeded: number];

const INITIAL_ROWS = 10;

const best = (results: Result[]) =>
  percentsIn(results).reduce<number | null>((most, each) => Math.max(most ?? 0, each), null);

export function PlayerPage() {
  const [among] = useState(() => readPlayers().filter(({ key }) => key));
  const [roles] = useState(() => readEmbedded<Record<string, Role[]>>("roles"));
  const [player, choose, asked] = usePlayerInAddress(among);
  return (
    <>
      <h1>{player?.name ?? "Players"}</h1>
      {asked && !player && <p class="card">There are no results to show for that player.</p>}
      <div class="tiles">
        <PlayerSelect among={among} value={player} onChoose={choose} />
      </div>
      {player && <PlayerRecord key={player.key} player={player} roles={roles[player.key]} />}
    </>
  );
}

function PlayerRecord({ player, roles }: { player: Player; roles?: Role[] }) {
  const { results } = player;
  const [all, setAll] = useState({ partners: false, results: false });
  const partners = byPartner(player, results);
  const figures = [
    ["Sessions", results.length],
    ["Since", formatDate((results[0] as Result).date)],
    ["Average %", formatPercent(mean(percentsIn(results)))],
    ["Best %", formatPercent(best(results))],
  ].filter(([, figure]) => figure);
  const more = (what: keyof typeof all, number: number) =>
    !all[what] &&
    number > INITIAL_ROWS && (
      <button class="link" onClick={() => setAll({ ...all, [what]: true })}>
        Show all {number} {what}
      </button>
    );
  const series = [
    { name: "Sessions", pen: 0, points: runningAverage(player, 0), dots: "only" as const },
    { name: "Running average", pen: 0, points: runningAverage(player) },
  ];
  return (
    <div class="stack">
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name} class="card">
            <dt class="quiet">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {best(results) !== null && (
        <>
          <h2>Results over time</h2>
          <Timeline label="Percentages over time" series={series} />
          <p class="quiet">Each dot is a session. The line is the running average.</p>
        </>
      )}
      <h2>Declaring and defending</h2>
      {roles ? <Roles roles={roles} /> : <p>The last two years’ travellers give no contracts.</p>}
      <h2>Partners</h2>
      <SortableTable
        key={+all.partners}
        textColumns={1}
        headings={["Partner", "Sessions", "Average", "Best"]}
      >
        {partners
          .slice(0, all.partners ? undefined : INITIAL_ROWS)
          .map(([partner, together], at) => (
            <tr key={at}>
              <td>
                <PlayerLink player={partner} />
              </td>
              <td class="number">{together.length}</td>
              <td class="number">{formatPercent(mean(percentsIn(together)))}</td>
              <td class="number">{formatPercent(best(together))}</td>
            </tr>
          ))}
      </SortableTable>
      {more("partners", partners.length)}
      <h2>{all.results ? "Results" : "Latest results"}</h2>
      <ResultsTable
        key={`results ${all.results}`}
        player={player}
        results={all.results ? results : results.slice(-INITIAL_ROWS)}
      />
      {more("results", results.length)}
    </div>
  );
}

function Roles({ roles }: { roles: Role[] }) {
  return (
    <>
      <SortableTable textColumns={1} headings={["Boards", "Number", "Average %", "Made or beaten"]}>
        {roles.map(([name, boards, percent, succeeded]) => (
          <tr key={name}>
            <td>{name}</td>
            <td class="number">{boards}</td>
            <td class="number">{percent}</td>
            <td class="number" data-sort={succeeded / boards}>
              {Math.round((100 * succeeded) / boards)}%
            </td>
          </tr>
        ))}
      </SortableTable>
      <p class="quiet">At matchpoints in the last two years, where the contract was recorded.</p>
    </>
  );
}
