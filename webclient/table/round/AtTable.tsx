/** Deciding which screen a device that has joined the session should be showing. */
import { useLayoutEffect } from "preact/hooks";
import { words } from "../../shared/words";
import { Dispute, offerToConfirm, ToConfirm } from "../entry/OtherDeviceEntry";
import { Boards } from "./Boards";
import type { Desk } from "../state/tableState";
import { Entry } from "../entry/Entry";
import { WithHands } from "../lazyScreens";
import { useForgetting } from "../state/forgetRound";
import { ChooseRound, GoTo } from "./GoTo";
import { LeadWarning, OtherBoard } from "../entry/LeadWarning";
import { Leave, Menu } from "./Menu";
import { Moves } from "./Moves";
import { Names, PickPlayer } from "../joining/PlayerNames";
import { Phones } from "../joining/OtherPhones";
import { useOvertakenDrafts } from "../entry/supersededDraft";
import { Page } from "../Page";
import { Correct, correctable, NoTime } from "./DirectorRequests";
import { Played, Traveller } from "../results/Traveller";

export function AtTable({ desk }: { desk: Desk }) {
  useOvertakenDrafts(desk);
  useLayoutEffect(() => {
    if (desk.isBehind) desk.catchUp();
    desk.noteSeat();
  });
  useForgetting(desk);
  return interruption(desk) ?? askedFor(desk) ?? home(desk);
}

/** Something that the table must answer before it goes on. */
function interruption(desk: Desk) {
  const { screen, round } = desk;
  const atRest = ["home", "traveller", "moves"].includes(screen.name);
  const [dispute] = desk.live.disputes;
  if (dispute && atRest) return <Dispute key={dispute.id} desk={desk} dispute={dispute} />;
  const offer = offerToConfirm(desk);
  const keyingIt = screen.name === "entry" && screen.board === offer?.due.board;
  if (offer && (atRest || keyingIt)) return <ToConfirm key={offer.id} desk={desk} {...offer} />;
  for (const due of atRest ? round.boards : []) {
    const warning = desk.warning(due);
    if (warning) return <LeadWarning key={due.board} desk={desk} due={due} warning={warning} />;
  }
}

/** The screen asked for, if it still makes sense: Back may lead to a board long since entered. */
function askedFor(desk: Desk) {
  const { screen, round } = desk;
  switch (screen.name) {
    case "menu":
      return <Menu desk={desk} />;
    case "leave":
      return <Leave desk={desk} />;
    case "phones":
      return <Phones desk={desk} />;
    case "rounds":
      return <ChooseRound desk={desk} />;
    case "played":
      return <Played desk={desk} />;
    case "correct":
      return <Correct desk={desk} />;
    case "no time":
      return <NoTime desk={desk} />;
    case "names":
      return <Names desk={desk} />;
    case "pick":
      return <PickPlayer key={screen.seat} desk={desk} seat={screen.seat} />;
    case "moves":
      return desk.seated.has_movement && screen.round === round.round ? move(desk) : undefined;
    default:
      return aboutBoard(desk);
  }
}

function aboutBoard(desk: Desk) {
  const { screen } = desk;
  if (!("board" in screen)) return;
  const round = desk.reached(screen.round);
  const due = round?.boards.find((each) => each.board === screen.board);
  if (!round || !due) return;
  const at = { desk, round, due };
  const isDue = desk.status(round, due) === "due";
  const after = desk.after(due.board);
  const draft = desk.draft(round, due.board);
  switch (screen.name) {
    case "entry": {
      const { step, correcting } = screen;
      if (correcting ? correctable(desk, round).includes(due) : isDue)
        return <Entry {...at} asked={step} correcting={correcting} />;
      const cameInFromAnotherPhone = draft.level || draft.passed;
      return cameInFromAnotherPhone && !isDue ? <Traveller {...at} /> : undefined;
    }
    case "other board":
      return (isDue ? draft.level || draft.passed : after?.warning) ? (
        <OtherBoard {...at} />
      ) : undefined;
    case "traveller":
      return isDue ? undefined : <Traveller key={due.board} {...at} />;
  }
  const open = { hands: after?.diagram, cards: after?.enter_deal, auction: after?.enter_auction };
  if (!open[screen.name]) return;
  return (
    <WithHands key={screen.name}>
      {({ TheHands, EnterCards, EnterAuction }) => {
        const Screen = screen.name === "cards" ? EnterCards : EnterAuction;
        return screen.name === "hands" ? (
          <TheHands desk={desk} round={round} board={due.board} />
        ) : (
          <Screen {...at} />
        );
      }}
    </WithHands>
  );
}

function move(desk: Desk) {
  const Move = desk.isTablet ? Moves : GoTo;
  return <Move key={desk.round.round} desk={desk} />;
}

function home(desk: Desk) {
  const { round, seated, view } = desk;
  if (desk.asksNames) return <Names desk={desk} />;
  if (!seated.has_movement) {
    const title = view.session?.contest.startsWith("swiss") ? words.noDraw : words.noMovement;
    return (
      <Page key="no movement" desk={desk} title={title}>
        <p>{words.willChange}</p>
      </Page>
    );
  }
  // A tablet forgets its round when it shows the move, so that waits while there is more to see.
  const moreToSee = desk.isTablet && round.moves && desk.earned.length > 0;
  const playing = desk.hasArrived && desk.toPlay(round).length > 0;
  return playing || moreToSee ? <Boards key={round.round} desk={desk} /> : move(desk);
}
