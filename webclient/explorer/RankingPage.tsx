/** Shows the rankings, and any knock-out chart or table of matches. */
import type { Api } from "../shared/api";
import { BracketChart } from "../shared/results/BracketChart";
import { localFigure } from "../shared/language/translate";
import { Rankings } from "../shared/results/Rankings";
import { useEvening } from "./host";
import { CardLink, Notices } from "./parts";
import { explorerWords } from "./words";

export function RankingPage() {
  const { evening, own, cardOf, link } = useEvening();
  const linkTo = ({ number }: Api["RankingRow"]) =>
    cardOf(number) && link({ page: "pair", pair: number });
  return (
    <>
      <Notices />
      <p class="quiet">
        {evening.about} {explorerWords.chooseNames}
      </p>
      {evening.bracket && <BracketChart chart={evening.bracket} />}
      <div class="rankings">
        <Rankings rankings={evening.rankings} marked={own && [own.pair.id]} linkTo={linkTo} />
      </div>
      {evening.cross_table && <CrossTable table={evening.cross_table} />}
    </>
  );
}

function CrossTable({ table }: { table: Api["CrossTableView"] }) {
  const { cards } = useEvening().evening;
  return (
    <div class="scrolls" tabIndex={0} role="region" aria-label={explorerWords.matches}>
      <table class="linked grid-of-scores aligned">
        <caption>{explorerWords.matches}</caption>
        <thead>
          <tr>
            <td />
            {table.headings.map((each) => (
              <th key={each}>{each}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(({ id, title, cells }) => (
            <tr key={id}>
              <th>
                <CardLink pair={cards.find((each) => each.pair.id === id)?.pair.number ?? ""}>
                  {title}
                </CardLink>
              </th>
              {cells.map((cell) => (
                <td>
                  {cell.map(({ match, points, against, instead }) => (
                    <p>
                      {localFigure(points) || "–"}{" "}
                      <span class="quiet">
                        {match ? against && `${explorerWords.againstShort} ${against}` : instead}
                      </span>
                    </p>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
