/** The movement in play: what to announce, and what goes on each table. */
import type { Api } from "../../shared/api";
import { useFetched } from "../../shared/requests";
import { Notes, previewPath } from "./Movement";
import { cellsOf, isDivided, type SectionProps } from "./shown";

export function SettingOut({
  session,
  section,
  movement,
}: SectionProps & { movement: Api["MovementInPlay"] }) {
  const { value: offer } = useFetched<Api["MovementOffer"]>(
    previewPath(session, section, section.tables, movement),
  );
  const beforePlay = cellsOf(session, section).every(({ due, missing }) => missing.length === due);
  const pairAt = (table: number, side: Api["Side"]) =>
    session.pairs.find((each) => each.table === table && each.side === side)?.number ?? "missing";
  const more = movement.boards_per_round - 1;
  const boards = (first?: number) => (first && more ? `${first}–${first + more}` : first);
  return (
    <section class="card stack">
      <div>
        <h2>
          {isDivided(session) && `Section ${section.label}: `}
          {movement.name}
        </h2>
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
              {section.table_numbers.map((table, index) => (
                <tr key={table}>
                  <th>{table}</th>
                  <td>{pairAt(table, "NS")}</td>
                  <td>{pairAt(table, "EW")}</td>
                  <td>{boards(offer.first_boards[index])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      {!session.closed && (
        <a class="button" href={session.link("movement", section.label)}>
          Change the movement
        </a>
      )}
    </section>
  );
}
