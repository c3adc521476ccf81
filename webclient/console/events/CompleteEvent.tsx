/** Lets the director say that an event is complete, after seeing the masterpoints that it awards. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { ActionButton, Choice } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { keysOf } from "../core/phrases";
import { href, navigate } from "../core/route";
import { EventRanking } from "./EventRanking";

type View = Api["EventView"];
type Rule = Api["OverallAwards"];

const RULES: Record<Rule, [name: string, meaning: string]> = {
  greater: ["The greater", "The overall award, less what the sessions’ places have earned."],
  added: ["Both", "The whole overall award, as well as the sessions’ own."],
  none: ["No overall awards", "Only the sessions award masterpoints."],
};

/** Completes the event by that rule, or with none takes that back. */
const setRule = ({ id, sessions }: View["event"], masterpoints: Rule | null) =>
  masterpoints
    ? post("/console/events/{event}/complete", { sessions, masterpoints }, { event: id })
    : post("/console/events/{event}/complete/remove", null, { event: id });

export function CompleteEvent({ view }: { view: View }) {
  const { event, overall_awards: before, not_ready } = view;
  const saved = useSaved();
  const [rule, chooseRule] = useState<Rule>(before ?? "greater");
  const complete = async () => {
    await setRule(event, rule);
    saved({ text: `${event.title} is complete.`, undo: () => setRule(event, before) });
    navigate(href("events", event.id));
  };
  return (
    <div class="medium stack">
      <Heading back={[href("events", event.id), event.title]}>Complete the event</Heading>
      {not_ready ? (
        <p class="card">{not_ready}</p>
      ) : (
        <>
          <p>Do this when no session is to come. Later corrections are still taken in.</p>
          <Choice
            label="Masterpoints for the overall places"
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
          <ActionButton primary run={complete}>
            The event is complete
          </ActionButton>
          <Fetch
            url={apiUrl("/console/events/{event}/awards", { event: event.id, masterpoints: rule })}
          >
            {(preview) => <EventRanking view={preview} />}
          </Fetch>
        </>
      )}
    </div>
  );
}

/** Says that the event is complete, and offers its file for the national body. */
export function CompletionNotice({ view }: { view: View }) {
  const { event, overall_awards: rule, complete, not_ready } = view;
  const saved = useSaved();
  if (!rule) return null;
  const takeBack = async () => {
    await setRule(event, null);
    saved({
      text: "It awards nothing now. If its file has been sent, tell your union.",
      undo: () => setRule(event, rule),
    });
  };
  return (
    <div class="card stack">
      {complete ? (
        <p>
          <b>The event is complete.</b> Send your national union the overall file, as well as each
          session’s own. It is also with the last session’s files.
        </p>
      ) : (
        <p>The overall awards and their file are held back. {not_ready}</p>
      )}
      <div class="buttons">
        {complete && (
          <a
            class="button primary"
            href={apiUrl("/console/events/{event}/overall.xml", { event: event.id })}
            download
          >
            Download the overall file
          </a>
        )}
        <ActionButton run={takeBack}>It is not complete</ActionButton>
      </div>
      <p class="quiet">
        Masterpoints: {RULES[rule][1]}{" "}
        <a href={href("events", event.id, "complete")}>Change the rule</a>
      </p>
    </div>
  );
}
