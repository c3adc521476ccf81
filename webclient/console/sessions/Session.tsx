/** Shows one session: its heading, its tabs, and the screen that the address asks for. */
import { FileX } from "lucide-preact";
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { MatchPage } from "../contests/Matches";
import { ContestScreen } from "../contests/ContestScreen";
import { TeamPage } from "../contests/Teams";
import { Drafts } from "../core/drafts";
import { Nested } from "../core/Heading";
import { kindOf } from "../eventKinds/registry";
import { Checklists } from "../guide/Checklists";
import { Laws } from "../guide/Laws";
import { DealPage } from "../deals/DealPage";
import { SessionDeals } from "../deals/SessionDeals";
import { Empty } from "../core/States";
import { Fetch } from "../core/live";
import { Seating } from "../seating/keyboard/Seating";
import { Hosts } from "../money/Hosts";
import { TableMoney } from "../money/TableMoney";
import { Paper } from "../paper/Paper";
import { SendTypedLines } from "../paper/UnsentLines";
import { Timer } from "../room/Timer";
import { href, type Route } from "../core/route";
import { sessionApi } from "../core/requests/sessionApi";
import { SendCorrection } from "../export/SendCorrection";
import { Boards } from "../results/Boards";
import { withCorrections } from "../results/corrections";
import { TableRoundPage } from "../results/TableRoundPage";
import { Details } from "./Details";
import { SeatDraw } from "../seating/SeatDraw";
import { EditResult } from "../results/EditResult";
import { Fines } from "../results/Fines";
import { Finish } from "./Finish";
import { FouledBoard } from "../results/FouledBoard";
import { History } from "../history/History";
import { MovementChange } from "../seating/MovementChange";
import { Mishap } from "../results/mishaps/Mishap";
import { ChooseMovement } from "../seating/ChooseMovement";
import { NamePlayer, PlayerNames } from "../seating/PlayerNames";
import { mustNamePair, DirectorPairPrompt } from "../access/PlayingDirector";
import { Room } from "../room/Room";
import { Scoring } from "./Scoring";
import { Sections } from "../seating/Sections";
import { StationaryPlayers, StationaryWarnings } from "../seating/StationaryPlayers";
import { RoomPlan } from "../seating/RoomPlan";
import type { CurrentSession } from "./currentSession";
import { SessionHeader } from "./SessionHeader";
import { Exploring } from "./Exploring";
import { Standings, ScoreExplanation, SessionTie } from "./Standings";
import { EntrantOptions } from "../seating/EntrantOptions";
import { CallingTablesNotice } from "../results/DirectorInbox";
import { ScoreQueriesNotice } from "../results/ScoreQueries";

interface Props {
  id: string;
  base: string[];
  route: Route;
}

export function Session({ id, base, route }: Props) {
  const api = sessionApi(id);
  const link = (...parts: (string | number)[]) => href(...base, ...parts);
  const tab = route[0] || "room";
  return (
    <Fetch url={api.url("")}>
      {(view) => {
        const routes = view.closed ? withCorrections(api, id) : api;
        const session = { ...view, kind: kindOf(view.rules), api: routes, link };
        return (
          <>
            <SessionHeader session={session} route={route} />
            {(tab !== "room" || route[1]) && <CallingTablesNotice session={session} />}
            {!listsScoreQueries(route) && <ScoreQueriesNotice session={session} />}
            {mustNamePair(session) && <DirectorPairPrompt session={session} />}
            {!session.closed && ["room", "names"].includes(tab) && !route[1] && (
              <StationaryWarnings session={session} />
            )}
            <SendTypedLines session={session} />
            <SendCorrection session={session} route={route} />
            <Drafts screen={[id, ...route].join("/")}>
              <Nested>{screenAt(session, route)}</Nested>
            </Drafts>
          </>
        );
      }}
    </Fetch>
  );
}

/** The room, the checks before finishing and a single result each show players' queries in full. */
function listsScoreQueries([tab, first, second]: Route) {
  return tab === "boards" ? Boolean(second) : ["", "room", "finish"].includes(tab ?? "") && !first;
}

function screenAt(session: CurrentSession, [tab, ...rest]: Route) {
  const [first, second, third] = rest;
  const onlyStandings = session.as_published && session.closed && !session.boards.length;
  if (onlyStandings && ["", "room", "boards"].includes(tab ?? "")) {
    return (
      <Empty icon={FileX} title={t("There are no boards to show.")}>
        {tRich(
          "It was imported with no travellers, so it has only its names and <link>ranking</link>.",
          { link: (text) => <a href={session.link("ranking")}>{text}</a> },
        )}
      </Empty>
    );
  }
  switch (tab) {
    case "contest":
      return <ContestScreen key={first} session={session} screen={first} />;
    case "team":
      return <TeamPage key={first} session={session} id={first ?? ""} />;
    case "match":
      return (
        <MatchPage
          key={rest.join()}
          session={session}
          side={first ?? ""}
          match={rest.slice(1).join("/")}
        />
      );
    case "paper":
      return <Paper session={session} route={rest} />;
    case "hands":
      if (!first) return <SessionDeals session={session} />;
      return <DealPage key={first} session={session} board={Number(first)} />;
    case "seating":
      return <Seating session={session} route={rest} />;
    case "money":
      return <TableMoney session={session} person={first} />;
    case "hosts":
      return <Hosts session={session} />;
    case "stationary":
      return <StationaryPlayers session={session} />;
    case "laws":
      return <Laws back={[session.link("room"), t("Room")]} />;
    case "checklists":
      return <Checklists session={session} />;
    case "timer":
      return <Timer session={session} />;
    case "boards":
      if (!first || !second) return <Boards session={session} board={Number(first) || undefined} />;
      if (second === "groups") return <FouledBoard session={session} board={Number(first)} />;
      if (third)
        return (
          <ScoreExplanation
            session={session}
            pair={second}
            board={Number(first)}
            back={[session.link("boards", first), t("Board {board}", { board: first })]}
          />
        );
      return <EditResult session={session} board={Number(first)} ns={second} />;
    case "names":
      if (!first) return <PlayerNames session={session} />;
      if (!second) return <EntrantOptions key={first} session={session} pair={first} />;
      return (
        <NamePlayer
          key={`${first}/${second}`}
          session={session}
          pair={first}
          slot={Number(second)}
        />
      );
    case "ranking": {
      const method = (first ?? session.rules.method) as Api["Method"];
      if (!second) return <Standings session={session} method={method} />;
      return <Exploring session={session} method={method} address={second} />;
    }
    case "finish":
      return <Finish session={session} screen={first} />;
    case "details":
      return <Details session={session} />;
    case "movement":
      return <ChooseMovement key={first} session={session} label={first} />;
    case "plan":
      return <RoomPlan key={first} session={session} label={first} />;
    case "draw":
      return <SeatDraw key={first} session={session} label={first} />;
    case "mend":
      return (
        <MovementChange
          key={`${first}/${second}`}
          session={session}
          label={first}
          reason={second}
        />
      );
    case "mishap":
      return <Mishap key={rest.join()} session={session} route={rest} />;
    case "history":
      return <History session={session} board={Number(first) || undefined} />;
    case "sections":
      return <Sections session={session} />;
    case "tie":
      return <SessionTie session={session} route={rest} />;
    case "fines":
      return <Fines session={session} pair={first} />;
    case "scoring":
      return <Scoring session={session} />;
    default: {
      if (!first) return <Room session={session} />;
      const at = { round: Number(first), table: Number(second) };
      if (!third) return <TableRoundPage session={session} {...at} />;
      return <EditResult session={session} board={Number(third)} at={at} />;
    }
  }
}
