/** Edits how a session is scored, which can be changed at any time. */
import { type Api, apiUrl } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { Cancel, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { CONVENTION_WORDS, ConventionFields } from "./ConventionFields";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { saveWithUndo } from "../editing/undo";
import { Fetch, useSaved } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import { href, navigate } from "../core/route";
import { MasterpointFields } from "../masterpoints/MasterpointFields";
import { everyScale } from "../masterpoints/scales";
import { SECTION_SCORING, RULE_WORDS, ScoringFields } from "./RuleFields";
import { hasSections, type SessionProps } from "./currentSession";

const WORDS = { ...RULE_WORDS, ...CONVENTION_WORDS };

export function Scoring({ session }: SessionProps) {
  const saved = useSaved();
  const { link } = session;
  const [rules, setRules] = useDraft("rules", session.rules);
  const [conventions, setConventions] = useDraft("conventions", session.conventions);
  const lacksScale = session.rules.masterpoints && !session.conventions.masterpoint_scale;
  const submit = async (choices: ConflictChoices) => {
    const send = (scoring: Api["ScoringChange"]) => session.api.post("/scoring", scoring);
    const undo = await saveWithUndo(
      session.api.url(""),
      () => send({ rules: choices.addedTo(rules), conventions: choices.addedTo(conventions) }),
      (before, after) =>
        send({
          rules: { ...before.rules, version: after.rules.version },
          conventions: { ...before.conventions, version: after.conventions.version },
        }),
    );
    saved({ text: t("The session is scored again."), undo });
    navigate(link("ranking"));
  };
  return (
    <div class="medium stack">
      <Heading back={[link("ranking"), t("Ranking")]}>{t("How this session is scored")}</Heading>
      {session.closed && (
        <p class="notice">
          {t("This session is finished. If you change its scoring, send its files again.")}
        </p>
      )}
      <EditForm
        words={WORDS}
        submit={submit}
        buttons={
          <>
            <button class="primary">{t("Save")}</button>
            <Cancel to={link("ranking")} />
          </>
        }
      >
        <ScoringFields value={rules} set={setRules} />
        {hasSections(session) && (
          <Select
            label={t("Sections are scored")}
            options={keysOf(SECTION_SCORING)}
            value={rules.sections}
            onChoose={(sections) => setRules({ ...rules, sections })}
            show={(each) => SECTION_SCORING[each]}
          />
        )}
        <details class="card" open={lacksScale}>
          <summary>
            <u>{t("Masterpoints and charges")}</u>
            <span class="quiet">{t("The scale, its level and any charge code")}</span>
          </summary>
          <div class="stack">
            <Fetch url={apiUrl("/console/settings")}>
              {(view) => (
                <MasterpointFields
                  value={conventions}
                  set={setConventions}
                  scales={everyScale(view)}
                />
              )}
            </Fetch>
            <p class="quiet">
              {tRich("Add or change a scale under <link>Settings › Scoring</link>.", {
                link: (text) => <a href={href("settings", "scoring")}>{text}</a>,
              })}
            </p>
          </div>
        </details>
        <details class="card">
          <summary>
            <u>{t("The finer points")}</u>
            <span class="quiet">{t("Short boards, and averages at IMPs")}</span>
          </summary>
          <div class="stack">
            <ConventionFields value={conventions} set={setConventions} />
          </div>
        </details>
      </EditForm>
    </div>
  );
}
