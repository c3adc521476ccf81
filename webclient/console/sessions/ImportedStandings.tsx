/** Shows the standings that another program published, beside what the travellers give here. */
import { formatAddress } from "../../explorer/address";
import type { Api } from "../../shared/api";
import { localFigure, t, tContext, tPlural } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { words } from "../../shared/words";
import { ActionButton } from "../core/Controls";
import { Fetch, useSaved } from "../core/live";
import { Collapsible, BulletList } from "../seating/library/MovementDescription";
import type { SessionProps } from "./currentSession";

type View = Api["PublishedView"];

export function ImportedStandings({ session }: SessionProps) {
  return (
    <Fetch url={session.api.url("/published")}>
      {(view) => view && <StandingsComparison session={session} view={view} />}
    </Fetch>
  );
}

function StandingsComparison({ session, view }: SessionProps & { view: View }) {
  const saved = useSaved();
  const { program, rankings, unread, fingerprint } = view;
  const rows = ([] as Api["PublishedPair"][]).concat(...rankings.map((each) => each.rows));
  const differing = rows.filter((each) => each.differs).length;
  const rescored = rows.some((each) => each.rescored_figure);
  const replace = async () => {
    await session.api.post("/published/replace", { saw: fingerprint });
    saved({
      text: t("The rescored standings now count."),
      undo: () => session.api.post("/published/restore"),
    });
  };
  return (
    <div class="medium stack">
      <p>
        {t("As {program} published it.", { program })}{" "}
        {session.kind.countsInCompetitions && t("These figures count in the competitions.")}{" "}
        {rescored && !differing && t("The travellers give the same here.")}
      </p>
      {differing > 0 && (
        <div class="notice stack">
          <p>
            {t("Scored here, the travellers give {entrants} another place or score.", {
              entrants: session.kind.entrant.counted(differing),
            })}
          </p>
          <ActionButton run={replace}>{t("Use the rescored standings")}</ActionButton>
        </div>
      )}
      {unread.length > 0 && (
        <Collapsible
          title={tPlural(
            "{count} traveller line could not be read",
            "{count} traveller lines could not be read",
            unread.length,
          )}
        >
          <BulletList notes={unread} />
        </Collapsible>
      )}
      {rankings.map(({ title, rows }) => (
        <table key={title} class="ranking">
          <caption>{title}</caption>
          <thead>
            <tr>
              <th>{words.placeHeading}</th>
              <th class="players">{t("Players")}</th>
              <th class="number">{session.ranking_unit === "matchpoints" ? "%" : t("Score")}</th>
              {differing > 0 && <th class="number">{t("Rescored")}</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => {
              const names = `${row.number}. ${row.names.length ? pairNames(row) : t("No names")}`;
              const card = formatAddress({ page: "pair", pair: row.number });
              return (
                <tr key={row.id}>
                  <td>{row.place}</td>
                  <td class="players">
                    {row.rescored_figure ? (
                      <a href={session.link("ranking", session.rules.method, card)}>{names}</a>
                    ) : (
                      names
                    )}
                  </td>
                  <td class="number">{localFigure(row.figure)}</td>
                  {differing > 0 && (
                    <td class="number">
                      {row.differs ? (
                        <>
                          <b class="part">{localFigure(row.rescored_figure ?? "")}</b>
                          <small>{t("place {place}", { place: row.rescored_place ?? "" })}</small>
                        </>
                      ) : (
                        <span class="quiet">{tContext("unchanged result", "same")}</span>
                      )}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
    </div>
  );
}
