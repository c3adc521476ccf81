/** Shows who partners whom in each stanza, for one pivot team. */
import type { Api } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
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
      <Subheading>{t("Partners")}</Subheading>
      <table>
        <thead>
          <tr>
            <th>{t("From round")}</th>
            <th>{t("North and South")}</th>
            <th>{t("East and West")}</th>
          </tr>
        </thead>
        <tbody>
          {contest.stanzas.map((round) => (
            <Stanza key={round} session={session} team={team.id} round={round} />
          ))}
        </tbody>
      </table>
      <Why question={t("What if I change one?")} manual="pivots-and-eights.html">
        <p>
          {t(
            "These follow by themselves. If you change one stanza, the next still brings new partners.",
          )}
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
