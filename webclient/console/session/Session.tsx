/** One session: its heading, its tabs, and the screen that the address asks for. */
import type { Api } from "../../shared/api";
import { longDate, Rankings } from "../../shared/Ranking";
import { Tabs } from "../Controls";
import { Fetch } from "../live";
import { tablesInWords } from "../phrases";
import { href, type Route } from "../route";
import { Board, Boards, Sitting } from "./Boards";
import { Details } from "./Details";
import { EditResult } from "./EditResult";
import { Finish } from "./Finish";
import { Movement } from "./Movement";
import { NamePlayer, Names } from "./Names";
import { Room } from "./Room";
import { resultsIn, type Shown } from "./shown";

interface Props {
  id: string;
  base: string[];
  route: Route;
}

export function Session({ id, base, route }: Props) {
  const path = `/console/sessions/${id}`;
  const link = (...parts: (string | number)[]) => href(...base, ...parts);
  return (
    <Fetch<Api["SessionView"]> path={path}>
      {(view) => {
        const { details, closed, tonight, tables } = view;
        const tabs: [string, string][] = [
          [link("room"), "Room"],
          [link("boards"), "Boards"],
          [link("names"), "Names"],
          [link("ranking"), "Ranking"],
          [link("finish"), closed ? "Files" : "Finish"],
        ];
        return (
          <>
            <div>
              <div class="spread">
                <h1>
                  {details.title}
                  {details.suffix && ` (${details.suffix})`}{" "}
                  {(closed || !tonight) && (
                    <span class="badge">{closed ? "Finished" : "Reopened"}</span>
                  )}
                </h1>
                <a href={link("details")}>Details</a>
              </div>
              <p class="quiet">
                {longDate(details.date)} · <span class="whole">{tablesInWords(tables)}</span>
              </p>
            </div>
            <Tabs label="Session" tabs={tabs} current={link(route[0] || "room")} />
            {screenAt({ ...view, path, link }, route)}
          </>
        );
      }}
    </Fetch>
  );
}

function screenAt(session: Shown, [tab, first, second, third]: Route) {
  switch (tab) {
    case "boards":
      if (!first) return <Boards session={session} />;
      if (!second) return <Board session={session} board={Number(first)} />;
      return <EditResult session={session} board={Number(first)} ns={second} />;
    case "names":
      if (!first) return <Names session={session} />;
      return (
        <NamePlayer
          key={`${first}/${second}`}
          session={session}
          pair={first}
          slot={Number(second)}
        />
      );
    case "ranking":
      return resultsIn(session).entered ? (
        <div class="columns even">
          <Rankings rankings={session.ranking} />
        </div>
      ) : (
        <p class="card narrow">The ranking will appear when the first results are in.</p>
      );
    case "finish":
      return <Finish session={session} />;
    case "details":
      return <Details session={session} />;
    case "movement":
      return <Movement session={session} />;
    default: {
      if (!first) return <Room session={session} />;
      const at = { round: Number(first), table: Number(second) };
      if (!third) return <Sitting session={session} {...at} />;
      return <EditResult session={session} board={Number(third)} at={at} />;
    }
  }
}
