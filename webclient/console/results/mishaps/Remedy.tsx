/** Shows what putting a mishap right would do, with a button that does it. */
import type { ComponentChildren } from "preact";
import type { Api } from "../../../shared/api";
import { Form } from "../../../shared/Form";
import { t } from "../../../shared/language/translate";
import { useAttempt } from "../../../shared/requests";
import { formatScore } from "../../../shared/results/scores";
import { words } from "../../../shared/words";
import { Choice } from "../../core/Controls";
import { useDraft } from "../../core/drafts";
import { useSaved } from "../../core/live";
import { AVERAGE_NAMES } from "../../core/wording/phrases";
import { usePreview } from "../../core/requests/previews";
import { percentage } from "../../core/wording/punctuation";
import { navigate } from "../../core/route";
import { Loading } from "../../core/States";
import { BeforeAndAfter } from "../../history/BeforeAndAfter";
import { pairInFull, entrantById, type SessionProps } from "../../sessions/currentSession";

type Mishap = Api["MishapReport"]["mishap"];
type Award = 40 | 50 | 60 | null;

interface RemedyProps extends SessionProps {
  /** The mishap, or a sentence that says what has still to be chosen. */
  mishap: Mishap | string;
  children?: ComponentChildren;
}

export function Remedy({ session, mishap, children }: RemedyProps) {
  return (
    <>
      {children}
      {typeof mishap === "string" ? (
        <p class="quiet">{mishap}</p>
      ) : (
        <RemedyPreview session={session} mishap={mishap} />
      )}
    </>
  );
}

function RemedyPreview({ session, mishap }: SessionProps & { mishap: Mishap }) {
  const saved = useSaved();
  const attempt = useAttempt();
  const [awards, setAwards] = useDraft<Record<string, Award>>("awards", {});
  const report = { mishap, awards };
  const answer = usePreview(session.id, "/remedy", report);
  const remedy = answer.value;
  if (!remedy) {
    const problem = answer.current && answer.problem;
    return problem ? <p class="notice">{problem.message}</p> : <Loading />;
  }
  const submit = async () => {
    if (!remedy.id) return;
    const { id } = await session.api.post("/mishaps", {
      ...report,
      id: remedy.id,
    });
    saved({ text: `${remedy.title}.`, undo: () => session.api.post("/undo", { id }) });
    navigate(session.link("room"));
  };
  const placed = remedy.pairs.filter(({ before, after }) => before.place ?? after.place);
  const make = remedy.id && (
    <button class="primary" disabled={!answer.current}>
      {t("Make this change")}
    </button>
  );
  return (
    <Form attempt={attempt} submit={submit} buttons={make}>
      {remedy.awards.map(({ pair, percent }) => (
        <Choice<Award>
          key={pair}
          label={pairInFull(session, pair, "round" in mishap ? mishap.round : undefined)}
          options={[40, 50, 60, null]}
          value={pair in awards ? awards[pair] : (percent as Award)}
          onChoose={(award) => setAwards({ ...awards, [pair]: award })}
          show={(award) =>
            award ? (
              <>
                {AVERAGE_NAMES[award]} <small>{percentage(award)}</small>
              </>
            ) : (
              t("No score")
            )
          }
        />
      ))}
      <section
        class="card stack remedy"
        aria-label={t("What this does")}
        aria-busy={!answer.current}
      >
        <h3>{remedy.id ? t("What this does") : t("This would change nothing")}</h3>
        {remedy.steps.map((step) => (
          <p key={step}>{step}</p>
        ))}
        {remedy.changes.length > 0 && <BeforeAndAfter changes={remedy.changes} />}
        {placed.length > 0 && <StandingChanges session={session} pairs={placed} />}
      </section>
    </Form>
  );
}

function StandingChanges({ session, pairs }: SessionProps & { pairs: Api["PairShift"][] }) {
  const standing = ({ score, percent, place, tied }: Api["PairPosition"]) =>
    place ? (
      <>
        {formatScore(session.ranking_unit, score, percent, 2)}{" "}
        <small>{words.place(place, tied)}</small>
      </>
    ) : (
      "–"
    );
  return (
    <table>
      <thead>
        <tr>
          <th>{session.kind.entrant.label}</th>
          <th class="number">{t("Before")}</th>
          <th class="number">{t("After")}</th>
        </tr>
      </thead>
      <tbody>
        {pairs.map(({ pair, before, after }) => (
          <tr key={pair}>
            <td>{entrantById(session, pair)?.number}</td>
            <td class="number">{standing(before)}</td>
            <td class="number">
              <b>{standing(after)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
