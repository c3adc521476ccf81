/** Lets the director fine a pair, team or player, or adjust its total in another way. */
import { type Api, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { pairNames } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Choice, Select } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { useDraft } from "../core/drafts";
import { Fetch, useSaved } from "../core/live";
import { capitalised, parseDecimal } from "../core/phrases";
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
  top: "Per cent of a top",
  matchpoints: "Matchpoints",
  imps: "IMPs",
  points: "Points",
  vps: "Victory points",
  board_points: "Points",
};

interface PairProps extends SessionProps {
  pair: Entrant;
  record: Api["PairRecord"];
}

export function Fines({ session, pair: id = "" }: SessionProps & { pair?: string }) {
  const pair = entrantById(session, id);
  const named = (each?: Entrant) =>
    each ? `${each.number || pairName(each)}: ${each.name || pairNames(each)}` : "Choose…";
  return (
    <>
      <Heading back={[session.link("ranking"), "Ranking"]}>
        Fine or adjust a {session.kind.noun}
      </Heading>
      <CorrectionNote session={session} />
      <Select
        label={capitalised(session.kind.noun)}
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
      text: "It is removed.",
      undo: () => session.api.post("/pairs/{pair}/adjustments", adjustment, { pair: pair.id }),
    });
  };
  if (!record.adjustments.length) return null;
  return (
    <section class="card stack">
      <Subheading>Given so far</Subheading>
      {record.adjustments.map((each) => (
        <div key={each.id} class="stack">
          <p>{each.text}</p>
          <div class="buttons">
            <ActionButton danger run={() => remove(each)}>
              Remove it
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
  const [size, setSize] = useDraft("amount", String(standard_penalty));
  const [reason, setReason] = useDraft("reason", "");
  const submit = async () => {
    const amount = parseDecimal(size.replace("%", ""), "amount");
    if (amount < 0)
      throw new Problem("Leave out the minus sign. A fine is always taken off.", 422, "amount");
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
      text: `${fine ? "Fined" : "Added to the score of"} ${pairName(pair)}.`,
      undo: () => session.api.post("/adjustments/{adjustment}/remove", null, { adjustment: id }),
    });
    navigate(session.link("ranking"));
  };
  const save = (
    <button class="primary">
      {fine ? "Fine" : "Add to"} {pairName(pair)}
    </button>
  );
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={save}>
      <Choice
        label="Which way?"
        options={[true, false]}
        value={fine}
        onChoose={setFine}
        show={(off) => (off ? "Take off" : "Add on")}
      />
      <Field
        label={MEASURES[measure]}
        hint={`The standard penalty is ${standard_penalty}.`}
        name="amount"
        value={size}
        onInput={setSize}
      />
      <Field
        label="Reason"
        hint="It is shown on the ranking, and published."
        name="reason"
        value={reason}
        onInput={setReason}
      />
    </Form>
  );
}
