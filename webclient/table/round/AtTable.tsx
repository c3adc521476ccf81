/** Chooses the screen for a device that has joined the session. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../shared/language/translate";
import { entryToConfirm } from "../entry/entryToConfirm";
import { Boards, RecordingPart } from "./Boards";
import type { TableState } from "../state/tableState";
import { Entry } from "../entry/Entry";
import { LaterScreen, LazyDeals, LazyRecording } from "../lazyScreens";
import { useForgetRound } from "../state/forgetRound";
import { PlayerMove } from "./PlayerMove";
import { connection } from "../state/sync";
import { TabletMoves } from "./TabletMoves";
import { PlayerNames, PickPlayer } from "../joining/PlayerNames";
import { useSupersededDrafts } from "../entry/supersededDraft";
import { Page } from "../Page";
import { correctableBoards } from "./DirectorRequests";
import { Traveller } from "../results/Traveller";
import { words } from "../words";

interface Props {
  state: TableState;
  /** The explorer, while the page's address names one of its pages. */
  explorer: ComponentChildren;
}

export function AtTable({ state, explorer }: Props) {
  useSupersededDrafts(state);
  useLayoutEffect(() => {
    if (state.isBehind) state.catchUp();
    state.noteSeat();
  });
  useForgetRound(state);
  return (
    <>
      {interruptingScreen(state) ?? (explorer || requestedScreen(state)) ?? homeScreen(state)}
      <RecordingPart name="RecordingSync" state={state} />
    </>
  );
}

/** Returns a question that the table must answer before it goes on, if there is one. */
function interruptingScreen(state: TableState) {
  const { screen, round } = state;
  const atRest = ["home", "traveller", "moves"].includes(screen.name);
  // A question that cannot be fetched must not stop play. It is asked when the Wi-Fi is back.
  if (!LaterScreen.isLoaded() && !connection.online) return;
  const [dispute] = state.live.disputes;
  if (dispute && atRest)
    return (
      <LaterScreen>
        {({ Dispute }) => <Dispute key={dispute.id} state={state} dispute={dispute} />}
      </LaterScreen>
    );
  const offer = entryToConfirm(state);
  const keyingIt = screen.name === "entry" && screen.board === offer?.due.board;
  if (offer && (atRest || keyingIt))
    return (
      <LaterScreen>
        {({ OtherDeviceEntry }) => <OtherDeviceEntry key={offer.id} state={state} {...offer} />}
      </LaterScreen>
    );
  for (const due of atRest ? round.boards : []) {
    const warning = state.leadWarning(due);
    if (warning)
      return (
        <LaterScreen>
          {({ LeadWarning }) => (
            <LeadWarning key={due.board} state={state} due={due} warning={warning} />
          )}
        </LaterScreen>
      );
  }
}

/**
 * Returns the screen asked for, if it still applies. Back may lead to a board that has since been
 * entered.
 */
function requestedScreen(state: TableState) {
  const { screen, round } = state;
  switch (screen.name) {
    case "menu":
      return <LaterScreen>{({ Menu }) => <Menu state={state} />}</LaterScreen>;
    case "leave":
      return <LaterScreen>{({ LeaveTable }) => <LeaveTable state={state} />}</LaterScreen>;
    case "phones":
      return <LaterScreen>{({ PhonesHere }) => <PhonesHere state={state} />}</LaterScreen>;
    case "rounds":
      return <LaterScreen>{({ ChooseRound }) => <ChooseRound state={state} />}</LaterScreen>;
    case "correct":
      return (
        <LaterScreen>{({ RequestCorrection }) => <RequestCorrection state={state} />}</LaterScreen>
      );
    case "no time":
      return <LaterScreen>{({ ReportNoTime }) => <ReportNoTime state={state} />}</LaterScreen>;
    case "played":
      return <LaterScreen>{({ PlayedBoards }) => <PlayedBoards state={state} />}</LaterScreen>;
    case "names":
      return <PlayerNames state={state} />;
    case "pick":
      return <PickPlayer key={screen.seat} state={state} seat={screen.seat} />;
    case "record": {
      const isOpen = screen.round === round.round && !state.hasShownMove;
      return isOpen && state.view.settings.recording ? (
        <LazyRecording>
          {({ RecordScreen }) => <RecordScreen state={state} chosen={screen.chosen} />}
        </LazyRecording>
      ) : undefined;
    }
    case "moves":
      return state.seated.has_movement && screen.round === round.round
        ? moveScreen(state)
        : undefined;
    default:
      return boardScreen(state);
  }
}

function boardScreen(state: TableState) {
  const { screen } = state;
  if (!("board" in screen)) return;
  const round = state.reachedRound(screen.round);
  const due = round?.boards.find((each) => each.board === screen.board);
  if (!round || !due) return;
  const at = { state, round, due };
  const isDue = state.status(round, due) === "due";
  const after = state.resultOf(due.board);
  const draft = state.draft(round, due.board);
  switch (screen.name) {
    case "entry": {
      const { step, correcting } = screen;
      if (correcting ? correctableBoards(state, round).includes(due) : isDue)
        return <Entry {...at} requestedStep={step} correcting={correcting} />;
      const cameInFromAnotherPhone = draft.level || draft.passed;
      return cameInFromAnotherPhone && !isDue ? <Traveller {...at} /> : undefined;
    }
    case "other board":
      return (isDue ? draft.level || draft.passed : after?.warning) ? (
        <LaterScreen>{({ ChooseOtherBoard }) => <ChooseOtherBoard {...at} />}</LaterScreen>
      ) : undefined;
    case "traveller":
      return isDue ? undefined : <Traveller key={due.board} {...at} />;
  }
  const open = {
    hands: after?.diagram || after?.replay,
    cards: after?.enter_deal,
    auction: after?.enter_auction,
  };
  if (!open[screen.name]) return;
  return (
    <LazyDeals key={screen.name}>
      {({ HandsPage, RecordedPlayPage, EnterCards, EnterAuction }) => {
        if (screen.name === "hands" && after?.replay) return <RecordedPlayPage {...at} />;
        const Screen = screen.name === "cards" ? EnterCards : EnterAuction;
        return screen.name === "hands" ? (
          <HandsPage state={state} round={round} board={due.board} />
        ) : (
          <Screen {...at} />
        );
      }}
    </LazyDeals>
  );
}

function moveScreen(state: TableState) {
  const Move = state.isTablet ? TabletMoves : PlayerMove;
  return <Move key={state.round.round} state={state} />;
}

function homeScreen(state: TableState) {
  const { round, seated, view } = state;
  if (state.asksNames) return <PlayerNames state={state} />;
  if (!seated.has_movement) {
    const title = view.session?.draws_rounds ? words.noDraw : t("Waiting for the movement");
    return (
      <Page key="no movement" state={state} title={title}>
        <p>{words.willChange}</p>
      </Page>
    );
  }
  // A tablet forgets its round when it shows the move, so that waits while there is more to see.
  const moreToSee = state.isTablet && round.moves && state.visibleResults.length > 0;
  const playing = state.hasArrived && state.toPlay(round).length > 0;
  return playing || moreToSee ? <Boards key={round.round} state={state} /> : moveScreen(state);
}
