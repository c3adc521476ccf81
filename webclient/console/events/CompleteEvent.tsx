/** Lets the director say that an event is complete, after seeing the masterpoints that it awards. */
import { Hourglass } from "lucide-preact";
import { type Api, apiUrl, post } from "../../shared/api";
import { t, tContext } from "../../shared/language/translate";
import { ActionBar, ActionButton, Cancel, Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import { href, navigate } from "../core/route";
import { Empty } from "../core/States";
import { EventRanking } from "./EventRanking";

type View = Api["EventView"];
type Rule = Api["OverallAwards"];

const RULES: Record<Rule, [name: string, meaning: string]> = {
  // Translators: Whichever is greater: the overall award of masterpoints, or the sessions' awards.
  greater: [t("The greater"), t("The overall award, less what the sessions’ places have earned.")],
  added: [tContext("awards", "Both"), t("The whole overall award, as well as the sessions’ own.")],
  none: [t("No overall awards"), t("Only the sessions award masterpoints.")],
};

/** Completes the event by that rule, or with none takes that back. */
const setRule = ({ id, sessions }: View["event"], masterpoints: Rule | null) =>
  masterpoints
    ? post("/console/events/{event}/complete", { sessions, masterpoints }, { event: id })
    : post("/console/events/{event}/complete/remove", null, { event: id });

export function CompleteEvent({ view }: { view: View }) {
  const { event, overall_awards: before, not_ready } = view;
  const saved = useSaved();
  const [rule, chooseRule] = useDraft<Rule>("rule", before ?? "greater");
  const complete = async () => {
    await setRule(event, rule);
    saved({
      text: t("{title} is complete.", { title: event.title }),
      undo: () => setRule(event, before),
    });
    navigate(href("events", event.id));
  };
  return (
    <div class="stack">
      <Heading back={[href("events", event.id), event.title]}>{t("Complete the event")}</Heading>
      {not_ready ? (
        <Empty icon={Hourglass} title={t("It cannot be completed yet")}>
          {not_ready}
        </Empty>
      ) : (
        <>
          <div class="columns even">
            <div class="card stack">
              <p>
                {t("Do this when no session is to come. Later corrections are still taken in.")}
              </p>
              <Choice
                label={t("Masterpoints for the overall places")}
                look="cards"
                options={keysOf(RULES)}
                value={rule}
                onChoose={chooseRule}
                show={(each) => (
                  <>
                    <b>{RULES[each][0]}</b>
                    {RULES[each][1]}
                  </>
                )}
              />
            </div>
            <div class="stack">
              <Fetch
                url={apiUrl("/console/events/{event}/awards", {
                  event: event.id,
                  masterpoints: rule,
                })}
              >
                {(preview) => <EventRanking view={preview} />}
              </Fetch>
            </div>
          </div>
          <ActionBar>
            <ActionButton primary run={complete}>
              {t("The event is complete")}
            </ActionButton>
            <Cancel to={href("events", event.id)} />
          </ActionBar>
        </>
      )}
    </div>
  );
}

/** Says that the event is complete, and offers to change that. */
export function CompletionNotice({ view }: { view: View }) {
  const { event, overall_awards: rule, complete, not_ready } = view;
  const saved = useSaved();
  if (!rule) return null;
  const takeBack = async () => {
    await setRule(event, null);
    saved({
      text: t("It awards nothing now. If its file has been sent, tell your union."),
      undo: () => setRule(event, rule),
    });
  };
  return (
    <div class={complete ? "notice good stack" : "notice stack"}>
      {complete ? (
        <p>
          <b>{t("The event is complete.")}</b>{" "}
          {t(
            "Send your national union the overall file, as well as each session’s own. It is also with the last session’s files.",
          )}
        </p>
      ) : (
        <p>
          {t("The overall awards and their file are held back.")} {not_ready}
        </p>
      )}
      <p>{t("Masterpoints: {rule}", { rule: RULES[rule][1] })}</p>
      <div class="buttons">
        <a class="button" href={href("events", event.id, "complete")}>
          {t("Change the rule")}
        </a>
        <ActionButton danger run={takeBack}>
          {t("It is not complete")}
        </ActionButton>
      </div>
    </div>
  );
}
