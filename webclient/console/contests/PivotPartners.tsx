/** Shows who partners whom in each stanza, for one pivot team. */
import type { Api } from "../../shared/api";
import { pairNames } from "../../shared/Rankings";
import { Subheading } from "../core/Heading";
import { useLive } from "../core/live";
import { Why } from "../core/Why";
import type { SessionProps } from "../sessions/currentSession";
import type { ContestProps } from "./contestActions";

export function PivotPartners({
  session,
  contest,
  team,
}: ContestProps & { team: Api["GroupView"] }) {
  return (
    <section class="card stack">
      <Subheading>Partners</Subheading>
      <table>
        <thead>
          <tr>
            <th>From round</th>
            <th>North and South</th>
            <th>East and West</th>
          </tr>
        </thead>
        <tbody>
          {contest.stanzas.map((round) => (
            <Stanza key={round} session={session} team={team.id} round={round} />
          ))}
        </tbody>
      </table>
      <Why question="What if I change one?" manual="pivots-and-eights.html">
        <p>
          These follow by themselves. If you change one stanza, the next still brings new partners.
        </p>
      </Why>
    </section>
  );
}

function Stanza({ session, team, round }: SessionProps & { team: string; round: number }) {
  const pairs = useLive(session.api.url("/teams/{team}/line-up", { team, round })).value ?? [];
  return (
    <tr>
      <th>{round}</th>
      {pairs.map((pair) => (
        <td key={pair.id}>{pairNames(pair)}</td>
      ))}
    </tr>
  );
}
