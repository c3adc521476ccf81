/** The movement in play: what to announce, and what goes on each table. */
import type { Api } from "../../shared/api";
import { useFetched } from "../../shared/requests";
import { Notes, previewPath } from "./Movement";
import { type Props, resultsIn } from "./shown";

export function SettingOut({ session, movement }: Props & { movement: Api["MovementInPlay"] }) {
  const { value: offer } = useFetched<Api["MovementOffer"]>(
    previewPath(session, session.tables, movement),
  );
  const beforePlay = resultsIn(session).entered === 0;
  const pairAt = (table: number, side: Api["Side"]) =>
    session.pairs.find((each) => each.table === table && each.side === side)?.number ?? "missing";
  const last = (first: number) => first + movement.boards_per_round - 1;
  return (
    <section class="card stack">
      <div>
        <h2>{movement.name}</h2>
        <p class="quiet">{offer?.summary}</p>
      </div>
      {offer && (
        <details key={beforePlay} open={beforePlay}>
          <summary>
            <u>Setting out the room</u>
          </summary>
          <Notes offer={offer} />
          <table>
            <thead>
              <tr>
                <th>Table</th>
                <th>N–S</th>
                <th>E–W</th>
                <th>Boards</th>
              </tr>
            </thead>
            <tbody>
              {offer.first_boards.map((first, index) => (
                <tr key={index}>
                  <th>{index + 1}</th>
                  <td>{pairAt(index + 1, "NS")}</td>
                  <td>{pairAt(index + 1, "EW")}</td>
                  <td>{last(first) > first ? `${first}–${last(first)}` : first}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      {!session.closed && (
        <a class="button" href={session.link("movement")}>
          Change the movement
        </a>
      )}
    </section>
  );
}
