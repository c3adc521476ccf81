/** Publishing a finished session on Bridgewebs. */
import { useState } from "preact/hooks";
import { type Api, get, postSlowly } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { PATH, type View } from "../competitions/paths";
import { Check, Choice } from "../Controls";
import { useLive, useSaved } from "../live";
import { Progress, type Stage } from "../Progress";
import { href } from "../route";
import type { Props } from "../session/shown";
import { moment } from "../times";
import { sendPages } from "./sending";

type CalendarEvent = Api["CalendarEvent"];

const NONE: CalendarEvent = { id: "", title: "None of these", file: "" };

export function UploadSession({ session }: Props) {
  const path = `${session.path}/upload`;
  const saved = useSaved();
  const state = useLive<Api["UploadState"]>(path).value;
  const { busy, problem, run } = useAttempt();
  const [stage, setStage] = useState<Stage>();
  const [withPages, setWithPages] = useState(true);
  const [events, setEvents] = useState<CalendarEvent[]>();
  const [event, setEvent] = useState<CalendarEvent>();
  const [waiting] = useState<string[]>([]);
  if (!state) return null;

  const pages = async () => {
    await sendPages(waiting, setStage);
    saved({ text: "The results and competitions are on Bridgewebs." });
  };
  const send = async (id: string) => {
    setStage({ doing: "Uploading the results" });
    await postSlowly(path, { event: id });
    setEvents(undefined);
    const view = withPages ? await get<View>(PATH) : undefined;
    if (!view || view.sessions_lacking) return saved({ text: "The results are on Bridgewebs." });
    waiting.push(...view.pages);
    await pages();
  };
  const begin = async () => {
    waiting.length = 0;
    if (events && event) return send(event.id);
    setStage({ doing: "Looking at the calendar" });
    const day = await postSlowly<Api["CalendarDay"]>(`${path}/calendar`, null);
    return day.chosen === null ? setEvents([...day.events, NONE]) : send(day.chosen);
  };
  const { uploaded, changed, has_account } = state;
  const resuming = waiting.length > 0 && withPages && !changed;
  const label = problem ? "Try again" : uploaded ? "Upload again" : "Upload to Bridgewebs";
  return (
    <section class="card stack">
      <h2>Bridgewebs</h2>
      {uploaded && (
        <p class={changed ? "notice" : "notice good"}>
          {changed ? "This session has changed since it was uploaded" : "Uploaded"} on{" "}
          {moment(uploaded)}.{!changed && " Nothing has changed since."}
        </p>
      )}
      {!has_account ? (
        <p>
          Where there is internet, Trickbox can upload the results for you. First give the{" "}
          <a href={href("settings", "uploads")}>club’s code and password</a>.
        </p>
      ) : busy && stage ? (
        <Progress {...stage} />
      ) : (
        <>
          {events && (
            <Choice
              label="Which event in the calendar is this?"
              look="cards"
              options={events}
              value={event}
              onChoose={setEvent}
              show={({ title, file }) => (
                <>
                  <b>{title}</b>
                  {file && <small>It has results already, which these will replace.</small>}
                </>
              )}
            />
          )}
          <Check label="With the competition pages" on={withPages} onChange={setWithPages} />
          <ProblemNotice problem={problem} />
          <div class="buttons">
            <button
              class={(events && !event) || (uploaded && !changed && !problem) ? "" : "primary"}
              disabled={events && !event}
              onClick={() => run(resuming ? pages : begin)}
            >
              {label}
            </button>
          </div>
        </>
      )}
    </section>
  );
}
