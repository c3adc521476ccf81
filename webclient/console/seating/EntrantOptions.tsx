/** Edits whether an entrant is competing, and its handicap and stratum. */
import type { Api } from "../../shared/api";
import { Field } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { localFigure, t } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { signed } from "../../shared/results/scores";
import { Cancel, Checkbox, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { saveWithUndo } from "../editing/undo";
import { Fetch, useSaved } from "../core/live";
import { parseDecimal } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { CorrectionNote } from "../results/CorrectionNote";
import { pairName, entrantById, type SessionProps } from "../sessions/currentSession";
import { BesideNames } from "./NamesTable";

const WORDS: FieldWords<Api["EntrantOptionsJson"]> = {
  handicap: [
    t("Handicap for this session"),
    (own) => (own === null ? t("The players’ own") : signed(own)),
  ],
  stratum: [t("Stratum"), (own) => own ?? t("The stronger player’s")],
};

export function EntrantOptions({ session, pair: id }: SessionProps & { pair: string }) {
  const pair = entrantById(session, id);
  return (
    <BesideNames session={session} current={id}>
      <Heading back={[session.link("names"), t("Names")]} about={pair && pairNames(pair)}>
        {pair
          ? t("How is {who} ranked?", { who: pairName(session, pair) })
          : t("How is that pair ranked?")}
      </Heading>
      <CorrectionNote session={session} />
      <Fetch url={session.api.url("/pairs/{pair}", { pair: id })}>
        {(record) => <EntrantOptionsForm session={session} id={id} record={record} />}
      </Fetch>
    </BesideNames>
  );
}

function EntrantOptionsForm({
  session,
  id,
  record,
}: SessionProps & { id: string; record: Api["PairRecord"] }) {
  const saved = useSaved();
  const { rules, link } = session;
  const [terms, setTerms] = useDraft("terms", record.terms);
  const [handicap, setHandicap] = useDraft("handicap", localFigure(record.terms.handicap ?? ""));
  const submit = async (choices: ConflictChoices) => {
    const own = handicap.trim() ? parseDecimal(handicap, "handicap") : null;
    const undo = await saveWithUndo(
      session.api.url("/pairs/{pair}", { pair: id }),
      () =>
        session.api.post(
          "/pairs/{pair}/terms",
          { ...choices.addedTo(terms), handicap: own },
          { pair: id },
        ),
      (before, after) =>
        session.api.post(
          "/pairs/{pair}/terms",
          { ...before.terms, version: after.terms.version },
          { pair: id },
        ),
    );
    saved({ text: t("Saved."), undo });
    navigate(link("names"));
  };
  const buttons = (
    <>
      <button class="primary">{t("Save")}</button>
      <Cancel to={link("names")} />
    </>
  );
  return (
    <EditForm words={WORDS} submit={submit} buttons={buttons}>
      <div class="card stack">
        <Checkbox
          label={t("Not competing")}
          hint={t("Its results count for everybody else, but it takes no place or masterpoints.")}
          on={!terms.competing}
          onChange={(on) => setTerms({ ...terms, competing: !on })}
        />

        {rules.handicaps !== "off" && (
          <Field
            label={t("Handicap for this session")}
            hint={t("In percentage points. Leave it empty for the players’ own, {handicap}.", {
              handicap: signed(record.usual_handicap),
            })}
            name="handicap"
            value={handicap}
            onInput={setHandicap}
          />
        )}
        {rules.stratified && (
          <Select
            label={t("Stratum")}
            options={[null, "A", "B", "C"] as const}
            value={terms.stratum ?? null}
            onChoose={(stratum) => setTerms({ ...terms, stratum })}
            show={(stratum) =>
              stratum ?? t("The stronger player’s ({stratum})", { stratum: record.usual_stratum })
            }
          />
        )}
        {rules.handicaps === "off" &&
          !rules.stratified &&
          session.kind.scoringFields === "method" && (
            <p class="quiet">
              {tRich(
                "This session has no handicaps or strata. To use them, <link>change the scoring</link>.",
                { link: (text) => <a href={link("scoring")}>{text}</a> },
              )}
            </p>
          )}
      </div>
    </EditForm>
  );
}
