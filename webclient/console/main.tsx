/** The director's console: the frame, and which screen goes in it. */
import { render } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type Api, extraHeaders } from "../shared/api";
import { useChanges } from "../shared/changes";
import { ProblemNotice } from "../shared/Form";
import { useFetched } from "../shared/requests";
import { Box } from "./box/Box";
import { WithBox } from "./box/context";
import { Competitions } from "./competitions/Competitions";
import { Tabs } from "./core/Controls";
import { SignIn } from "./access/SignIn";
import { Events } from "./events/Events";
import { Laws } from "./guide/Laws";
import { DealSets } from "./deals/DealSets";
import { Import } from "./imports/Import";
import { LiveContext, type Message } from "./core/live";
import { Members } from "./members/Members";
import { MissingSession } from "./results/UnplacedResults";
import { Movements } from "./seating/library/Library";
import { href, type Route, useRoute } from "./core/route";
import { Session } from "./sessions/Session";
import { Bin, Sessions } from "./sessions/Sessions";
import { Settings } from "./settings/Settings";
import { JoinAfterSetUp, SetUp } from "./app/FirstRun";
import { deviceTimeZone, setClubTimeZone } from "./core/times";
import { Toast } from "./core/Toast";
import { Tonight } from "./sessions/Tonight";

const PARTS: [string, string][] = [
  [href(), "Tonight"],
  [href("sessions"), "Sessions"],
  [href("members"), "Members"],
  [href("settings"), "Settings"],
  [href("box"), "Box"],
];

const WITHIN: Record<string, string> = {
  tonight: href(),
  laws: href(),
  missing: href(),
  bin: href("sessions"),
  competitions: href("sessions"),
  deals: href("sessions"),
  import: href("sessions"),
  events: href("sessions"),
  movements: href("sessions"),
};

function Console() {
  const route = useRoute();
  const [version, setVersion] = useState(0);
  const [message, setMessage] = useState<Message>();
  const [newWifi, setNewWifi] = useState<Api["WifiToJoin"]>();
  const refresh = useCallback(() => setVersion((last) => last + 1), []);
  useChanges(refresh);
  const { value: status, problem } = useFetched<Api["Status"]>("/status", version);
  setClubTimeZone(status?.time_zone);
  const saved = (said?: Message) => {
    refresh();
    setMessage(said);
  };
  const joined = () => {
    setNewWifi(undefined);
    refresh();
  };
  const part = WITHIN[route[0] ?? ""] ?? href(route[0] ?? "");
  return (
    <LiveContext.Provider value={{ version, saved }}>
      <header>
        <div>
          <b>{status?.club || "Trickbox"}</b>
          {status?.signed_in && !newWifi && <Tabs label="Console" tabs={PARTS} current={part} />}
        </div>
      </header>
      <div class="offline">
        <ProblemNotice problem={problem} />
      </div>
      <main class="stack">
        {status &&
          (newWifi ? (
            <JoinAfterSetUp wifi={newWifi} done={joined} />
          ) : !status.set_up ? (
            <SetUp status={status} onNewWifi={setNewWifi} />
          ) : status.signed_in ? (
            <WithBox>
              {isUntitled(route) && (
                <h1 class="unseen">{PARTS.find(([to]) => to === part)?.[1]}</h1>
              )}
              {screenAt(route)}
            </WithBox>
          ) : (
            <SignIn />
          ))}
      </main>
      <footer>
        <a href="/manual/" target="_blank" rel="noopener">
          Manual
        </a>
      </footer>
      {message && <Toast message={message} close={setMessage} />}
    </LiveContext.Provider>
  );
}

/** These pages show only a subheading, so a screen reader is told which part they belong to. */
const isUntitled = ([part = "", id]: Route) =>
  part === "members" ? Boolean(id) : part in WITHIN && part !== "tonight";

function screenAt([part, ...rest]: Route) {
  const [id, ...within] = rest;
  switch (part) {
    case "sessions":
      return id ? <Session id={id} base={["sessions", id]} route={within} /> : <Sessions />;
    case "laws":
      return <Laws back={[href(), "Tonight"]} />;
    case "missing":
      return <MissingSession id={id ?? ""} />;
    case "bin":
      return <Bin />;
    case "deals":
      return <DealSets />;
    case "competitions":
      return <Competitions route={rest} />;
    case "import":
      return <Import />;
    case "events":
      return <Events route={rest} />;
    case "movements":
      return <Movements route={rest} />;
    case "members":
      return <Members route={rest} />;
    case "settings":
      return <Settings tab={id} />;
    case "box":
      return <Box route={rest} />;
    default:
      return <Tonight route={rest} />;
  }
}

extraHeaders["Trickbox-Time-Zone"] = deviceTimeZone;
render(<Console />, document.getElementById("app") as HTMLElement);
