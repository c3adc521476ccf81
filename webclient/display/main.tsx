/** The room screen: how to join, and the ranking when the club allows it. */
import { render } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import type { Api } from "../shared/api";
import { useChanges } from "../shared/changes";
import { ProblemNotice } from "../shared/Form";
import { longDate, Rankings } from "../shared/Ranking";
import { useFetched } from "../shared/requests";
import { words } from "../shared/words";

const BESIDE: Api["Scope"][] = ["handicap", "event"];

const PAGE_SHOWN = 12000;

/** Nobody is there to scroll a television. */
function turnPage() {
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  scrollTo(0, atEnd ? 0 : scrollY + 0.85 * innerHeight);
}

function Display() {
  useEffect(() => {
    const timer = setInterval(turnPage, PAGE_SHOWN);
    return () => clearInterval(timer);
  }, []);
  const { value: room, problem, reload } = useFetched<Api["RoomView"]>("/room");
  useChanges(useCallback(() => void reload(), [reload]));
  const session = room?.session;
  return (
    <>
      <header>
        <b>{room?.club || "Trickbox"}</b>
        <span>{session && `${session.title}, ${longDate(session.date)}`}</span>
      </header>
      <main class="stack">
        <ProblemNotice problem={problem} />
        {room?.ranking ? (
          <>
            <h1>{session?.closed ? words.finalRanking : words.rankingSoFar}</h1>
            <div class="rankings">
              <Rankings
                rankings={[
                  ...room.ranking,
                  ...room.other_rankings.filter(({ scope }) => BESIDE.includes(scope)),
                ]}
              />
            </div>
          </>
        ) : (
          room && (
            <div class="join">
              <img src="/api/v1/room/address.svg" alt={`QR code for ${room.address}`} />
              <div class="stack">
                <h1>One phone for each table</h1>
                <p>Join the club’s Wi-Fi, then scan the card on your table or this code.</p>
                <p>
                  Or open <b>{room.address.replace("http://", "")}</b>
                </p>
              </div>
            </div>
          )
        )}
      </main>
    </>
  );
}

render(<Display />, document.getElementById("app") as HTMLElement);
