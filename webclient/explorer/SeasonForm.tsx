/** Shows players' form over the club's season: a chart, a table by partner, and every session. */
import type { Api } from "../shared/api";
import { labelled } from "../shared/language/labels";
import { localFigure } from "../shared/language/translate";
import "./seasonForm.css";
import { formWords as words } from "./seasonFormWords";

type Form = Api["PlayerForm"];

const percent = (figure: number) => `${localFigure(figure.toFixed(2))}%`;

export function SeasonForm({ players }: { players: Form[] }) {
  return (
    <div class="season-form">
      {players.map((form, index) => (
        <PlayerSeason key={index} form={form} />
      ))}
    </div>
  );
}

function PlayerSeason({ form }: { form: Form }) {
  const { name, since, sessions, overall, partners } = form;
  const tooFew = words.tooFew(form.fewest_for_average);
  return (
    <section>
      <h2>{name}</h2>
      <p>
        {words.played(sessions.length, since)}{" "}
        {overall.average === null ? (
          tooFew
        ) : (
          <b>{words.average(percent(overall.average), overall.with_percent)}</b>
        )}
      </p>
      {overall.average !== null && (
        <SeasonChart sessions={sessions.filter((each) => each.percent !== null)} />
      )}
      {partners.length > 0 && (
        <>
          <table>
            <thead>
              <tr>
                <th>{words.partner}</th>
                <th>{words.averageHeading}</th>
              </tr>
            </thead>
            <tbody>
              {partners.map((each, index) => (
                <tr key={index}>
                  <td>
                    {each.name}
                    <p>{words.together(each.sessions, each.best !== null && percent(each.best))}</p>
                  </td>
                  <td>{each.average === null ? "–" : percent(each.average)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="quiet">
            {overall.average !== null && partners.some((each) => each.average === null) && tooFew}{" "}
            {partners.filter((each) => each.average !== null).length > 1 && words.byPartner}{" "}
            {sessions.some((each) => !each.partner) && words.unnamed}
          </p>
        </>
      )}
      {sessions.length > 0 && <EverySession sessions={sessions} />}
    </section>
  );
}

const TOP = 14;
const PLOT_HEIGHT = 120;

/**
 * Draws each percentage above or below 50. No line joins them, since that would suggest a trend.
 * Positions across are in per cent, so the chart fits any width and its text keeps its size.
 */
function SeasonChart({ sessions }: { sessions: Form["sessions"] }) {
  const figures = sessions.map((each) => each.percent as number);
  const reach = 10 * Math.ceil(Math.max(1, ...figures.map((each) => Math.abs(each - 50))) / 10);
  const y = (figure: number) => TOP + (PLOT_HEIGHT * (50 + reach - figure)) / (2 * reach);
  const dates = sessions.map((each) => words.day(each.date));
  const radius = sessions.length > 25 ? 2.5 : 4.5;
  return (
    <figure>
      <svg
        role="img"
        aria-label={figures.map((each, at) => `${dates[at]} ${localFigure(each)}%`).join(", ")}
      >
        {[50 - reach, 50, 50 + reach].map((level) => (
          <g key={level}>
            <line x2="100%" y1={y(level)} y2={y(level)} class={level === 50 ? "middle" : ""} />
            <text x={-6} y={y(level) + 6} text-anchor="end">
              {level}%
            </text>
          </g>
        ))}
        {figures.map((figure, at) => {
          const x = `${(100 * (at + 0.5)) / figures.length}%`;
          return (
            <g key={at} class="night">
              <line x1={x} x2={x} y1={y(50)} y2={y(figure)} />
              {sessions[at]?.is_this_session && (
                <circle class="ring" cx={x} cy={y(figure)} r={radius + 4} />
              )}
              <circle cx={x} cy={y(figure)} r={radius} />
            </g>
          );
        })}
        <text y={164}>{dates[0]}</text>
        <text x="100%" y={164} text-anchor="end">
          {dates[dates.length - 1]}
        </text>
      </svg>
      <figcaption class="quiet">
        {words.chart} {sessions.some((each) => each.is_this_session) && words.ring}
      </figcaption>
    </figure>
  );
}

function EverySession({ sessions }: { sessions: Form["sessions"] }) {
  return (
    <details>
      <summary>{words.everySession}</summary>
      <table>
        <tbody>
          {[...sessions].reverse().map((each, index) => (
            <tr key={index}>
              <td>
                {labelled(words.day(each.date), each.title)}
                {each.partner && <p>{words.withPartner(each.partner)}</p>}
              </td>
              <td>
                {each.figure}
                <p>
                  {each.place ? words.place(each.place, each.tied, each.out_of) : words.notPlaced}
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
