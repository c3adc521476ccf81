/** Draws a knock-out's chart, with a column for each round. */
import type { ComponentChildren } from "preact";
import type { Api } from "../api";
import "./bracketChart.css";
import { tRich } from "../language/rich";
import { t } from "../language/translate";

interface Props {
  chart: Api["BracketChart"];
  /** Draws a team's name as something more than text, such as a link or a button. */
  name?: (team: Api["ChartTeam"]) => ComponentChildren;
}

export function BracketChart({ chart, name = (team) => team.name }: Props) {
  return (
    <>
      {chart.winner && (
        <p class="bracket-winner">{tRich("Winners: <b>{team}</b>", { team: chart.winner })}</p>
      )}
      <div class="bracket" tabIndex={0} role="region" aria-label={t("The chart")}>
        {chart.rounds.map(({ title, note, matches }) => (
          <section key={title}>
            <h2>
              {title}
              <small>{note}</small>
            </h2>
            {matches.map(({ teams, bye, note }) => (
              <div class="bracket-match">
                <div>
                  {teams.map((team) =>
                    team ? (
                      <p class={team.won ? "won" : ""}>
                        <span>{name(team)}</span> <b>{team.score}</b>
                      </p>
                    ) : (
                      <p>
                        {/* Translators: A team has no match in this round, and goes through. */}
                        <em>{bye && t("Bye")}</em>
                      </p>
                    ),
                  )}
                  {note && <small>{note}</small>}
                </div>
              </div>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}
