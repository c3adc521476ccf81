/** Starts the director's console, and shows the way in or the screen that the address asks for. */
import { render } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { type Api, apiUrl, extraHeaders } from "../shared/api";
import { useChanges } from "../shared/changes";
import { ignoreDoubleTaps } from "../shared/doubleTaps";
import { useFetched } from "../shared/requests";
import { SignIn } from "./access/SignIn";
import { Entrance } from "./app/Entrance";
import { JoinAfterSetUp, FirstRun } from "./app/FirstRun";
import { Frame } from "./app/Frame";
import { screenAt } from "./app/screens";
import { BoxProvider } from "./box/context";
import { Drafts, forgetAllDrafts } from "./core/drafts";
import { LiveContext, type ToastMessage } from "./core/live";
import { useRoute } from "./core/route";
import { Offline } from "./core/States";
import { deviceTimeZone, setClubTimeZone } from "./core/wording/times";
import { Toast } from "./core/Toast";
import { RecentSessionsProvider } from "./sessions/recentSessions";

function Console() {
  const route = useRoute();
  const [version, setVersion] = useState(0);
  const [saves, setSaves] = useState(0);
  const [message, setMessage] = useState<ToastMessage>();
  const [newWifi, setNewWifi] = useState<Api["WifiToJoin"]>();
  const refresh = useCallback(() => setVersion((last) => last + 1), []);
  useChanges(refresh);
  const { value: status, problem } = useFetched(apiUrl("/status"), version);
  setClubTimeZone(status?.time_zone);
  const signedOut = Boolean(status?.set_up && !status.signed_in);
  useEffect(() => {
    if (signedOut) forgetAllDrafts();
  }, [signedOut]);
  const saved = (said?: ToastMessage) => {
    refresh();
    setSaves((last) => last + 1);
    setMessage(said);
  };
  const joined = () => {
    setNewWifi(undefined);
    refresh();
  };
  const banner = problem && <Offline problem={problem} />;
  const screen = route.join("/");
  return (
    <LiveContext.Provider value={{ version, saves, saved }}>
      {status?.set_up && status.signed_in && !newWifi ? (
        <BoxProvider around={(notice) => <Entrance status={status}>{notice}</Entrance>}>
          <RecentSessionsProvider>
            <Frame
              status={status}
              route={route}
              banner={banner}
              onLeave={() => setMessage(undefined)}
            >
              <Drafts screen={screen}>{screenAt(route)}</Drafts>
            </Frame>
          </RecentSessionsProvider>
        </BoxProvider>
      ) : (
        <Entrance status={status} banner={banner}>
          {newWifi ? (
            <JoinAfterSetUp wifi={newWifi} done={joined} />
          ) : signedOut ? (
            <SignIn />
          ) : (
            status && (
              <Drafts screen="set-up">
                <FirstRun status={status} onNewWifi={setNewWifi} />
              </Drafts>
            )
          )}
        </Entrance>
      )}
      {message && <Toast message={message} close={setMessage} />}
    </LiveContext.Provider>
  );
}

extraHeaders["Trickbox-Time-Zone"] = deviceTimeZone;
ignoreDoubleTaps("button, a");
render(<Console />, document.getElementById("app") as HTMLElement);
