/** Lets the director fine a pair, team or player, or adjust its total in another way. */
import { type Api, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { localFigure, t, tContext } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Choice, Select } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { useDraft } from "../core/drafts";
import { Fetch, useSaved } from "../core/live";
import { parseDecimal } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { CorrectionNote } from "./CorrectionNote";
import {
  contestants,
  type Entrant,
  pairName,
  entrantById,
  type SessionProps,
} from "../sessions/currentSession";

const MEASURES = {
  top: t("Per cent of a top"),
  matchpoints: t("Matchpoints"),
  imps: t("IMPs"),
  points: t("Points"),
  vps: t("Victory points"),
  board_points: t("Points"),
};

export const FINE_HEADINGS = {
  pair: t("Fine or adjust a pair"),
  team: t("Fine or adjust a team"),
  player: t("Fine or adjust a player"),
};

interface PairProps extends SessionProps {
  pair: Entrant;
  record: Api["PairRecord"];
}

export function Fines({ session, pair: id = "" }: SessionProps & { pair?: string }) {
  const pair = entrantById(session, id);
  const named = (each?: Entrant) =>
    each
      ? labelled(each.number || pairName(session, each), each.name || pairNames(each))
      : t("Choose…");
  return (
    <>
      <Heading back={[session.link("ranking"), t("Ranking")]}>
        {FINE_HEADINGS[session.kind.entrant.key]}
      </Heading>
      <CorrectionNote session={session} />
      <Select
        label={session.kind.entrant.label}
        options={[undefined, ...contestants(session)]}
        value={pair}
        onChoose={(chosen) => navigate(session.link("fines", chosen?.id ?? ""))}
        show={named}
      />
      {pair && (
        <Fetch url={session.api.url("/pairs/{pair}", { pair: id })}>
          {(record) => (
            <div class="columns fines">
              <AdjustmentList session={session} pair={pair} record={record} />
              <AdjustmentForm key={id} session={session} pair={pair} record={record} />
            </div>
          )}
        </Fetch>
      )}
    </>
  );
}

function AdjustmentList({ session, pair, record }: PairProps) {
  const saved = useSaved();
  const remove = async (adjustment: Api["AdjustmentView"]) => {
    await session.api.post("/adjustments/{adjustment}/remove", null, { adjustment: adjustment.id });
    saved({
      text: t("It is removed."),
      undo: () => session.api.post("/pairs/{pair}/adjustments", adjustment, { pair: pair.id }),
    });
  };
  if (!record.adjustments.length) return null;
  return (
    <section class="card stack">
      <Subheading>{t("Given so far")}</Subheading>
      {record.adjustments.map((each) => (
        <div key={each.id} class="stack">
          <p>{each.text}</p>
          <div class="buttons">
            <ActionButton danger run={() => remove(each)}>
              {t("Remove it")}
            </ActionButton>
          </div>
        </div>
      ))}
    </section>
  );
}

function AdjustmentForm({ session, pair, record: { measure, standard_penalty } }: PairProps) {
  const saved = useSaved();
  const [fine, setFine] = useDraft("is a fine", true);
  const [size, setSize] = useDraft("amount", localFigure(standard_penalty));
  const [reason, setReason] = useDraft("reason", "");
  const who = pairName(session, pair);
  const submit = async () => {
    const amount = parseDecimal(size.replace("%", ""), "amount");
    if (amount < 0)
      throw new Problem(t("Leave out the minus sign. A fine is always taken off."), 422, "amount");
    const { id } = await session.api.post(
      "/pairs/{pair}/adjustments",
      {
        amount: fine ? -amount : amount,
        measure,
        reason,
      },
      { pair: pair.id },
    );
    saved({
      text: fine ? t("Fined {who}.", { who }) : t("Added to the score of {who}.", { who }),
      undo: () => session.api.post("/adjustments/{adjustment}/remove", null, { adjustment: id }),
    });
    navigate(session.link("ranking"));
  };
  const save = (
    <button class="primary">
      {/* Translators: A button that gives a penalty. {who} is such as "pair 7". */}
      {fine ? t("Fine {who}", { who }) : t("Add to {who}", { who })}
    </button>
  );
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={save}>
      <Choice
        label={t("Which way?")}
        options={[true, false]}
        value={fine}
        onChoose={setFine}
        show={(off) => (off ? tContext("points", "Take off") : tContext("points", "Add on"))}
      />
      <Field
        label={MEASURES[measure]}
        hint={t("The standard penalty is {amount}.", { amount: standard_penalty })}
        name="amount"
        value={size}
        onInput={setSize}
      />
      <Field
        label={t("Reason")}
        hint={t("It is shown on the ranking, and published.")}
        name="reason"
        value={reason}
        onInput={setReason}
      />
    </Form>
  );
}
