/** The table client: decides which screen this phone should be showing. */
import { render } from "preact";
import { useChanges } from "../shared/changes";
import { words } from "../shared/words";
import { Boards } from "./Boards";
import { Desk } from "./desk";
import { Entry } from "./Entry";
import { ChooseTable, ScannedCard, useCard } from "./Joining";
import { LeadWarning } from "./LeadWarning";
import { Menu } from "./Menu";
import { Moves, Results } from "./Moves";
import { Names, PickPlayer } from "./Names";
import { Page } from "./Page";
import { Refused } from "./Refused";
import { Correct, correctable, NoTime } from "./Requests";
import { useStored } from "../shared/storage";
import { link, refusals, sync } from "./sync";
import { Traveller } from "./Traveller";
import { WithHands } from "./WithHands";

const NO_TABLE = 0;
const refresh = () => void sync();

function App() {
  useStored();
  const [card, forgetCard] = useCard();
  const { view } = link;
  // A ranking changes with every table's results; anything else only with this table's.
  useChanges(refresh, view?.ranking ? undefined : (view?.seated?.table ?? NO_TABLE));

  if (!view) return <Page key="loading" title={words.loading} />;
  const { session, seated } = view;
  const desk =
    session && seated && !session.closed ? new Desk(view, session.id, seated) : undefined;
  const refusal = refusals.get()[0];
  if (refusal && desk?.screen.name !== "entry")
    return <Refused key={refusal.key} refusal={refusal} />;
  if (!session) {
    return (
      <Page key="waiting" title={view.club ? words.noSession : words.notSetUp}>
        <p>{words.willChange}</p>
        <a class="button" href="/director">
          {words.forDirector}
        </a>
      </Page>
    );
  }
  if (session.closed) return <Results view={view} />;
  if (card && link.fresh)
    return <ScannedCard view={view} session={session} card={card} done={forgetCard} />;
  return desk ? screenAt(desk) : <ChooseTable view={view} session={session} />;
}

/** The screen asked for, if it still makes sense: Back may lead to a board long since entered. */
function screenAt(desk: Desk) {
  const { screen, round } = desk;
  for (const due of ["home", "traveller", "moves"].includes(screen.name) ? round.boards : []) {
    const warning = desk.warning(due);
    if (warning) return <LeadWarning key={due.board} desk={desk} due={due} warning={warning} />;
  }
  switch (screen.name) {
    case "hands":
    case "cards":
    case "auction": {
      const due = round.boards.find((each) => each.board === screen.board);
      const after = desk.after(screen.board);
      const open = {
        hands: after?.diagram,
        cards: after?.enter_deal,
        auction: after?.enter_auction,
      };
      if (!due || !open[screen.name]) break;
      return (
        <WithHands key={screen.name}>
          {({ TheHands, EnterCards, EnterAuction }) => {
            const Screen = screen.name === "cards" ? EnterCards : EnterAuction;
            return screen.name === "hands" ? (
              <TheHands desk={desk} board={due.board} />
            ) : (
              <Screen desk={desk} due={due} />
            );
          }}
        </WithHands>
      );
    }
    case "menu":
      return <Menu desk={desk} />;
    case "correct":
      return <Correct desk={desk} />;
    case "no time":
      return <NoTime desk={desk} />;
    case "names":
      return <Names desk={desk} />;
    case "pick":
      return <PickPlayer key={screen.seat} desk={desk} seat={screen.seat} />;
    case "moves":
      if (desk.seated.has_movement && screen.round === round.round)
        return <Moves key={round.round} desk={desk} />;
      break;
    case "entry": {
      const of = desk.reached(screen.round);
      const { board, step, correcting } = screen;
      const open = of && (correcting ? correctable(desk, of) : desk.outstanding(of));
      const due = open?.find((each) => each.board === board);
      if (of && due)
        return <Entry desk={desk} round={of} due={due} asked={step} correcting={correcting} />;
      break;
    }
    case "traveller": {
      const of = desk.reached(screen.round);
      const due = of?.boards.find((each) => each.board === screen.board);
      if (of && due && desk.status(of, due) !== "due") {
        return <Traveller desk={desk} round={of} due={due} />;
      }
    }
  }
  if (desk.asksNames) return <Names desk={desk} />;
  if (!desk.seated.has_movement) {
    return (
      <Page
        key="no movement"
        desk={desk}
        title={desk.view.session?.contest.startsWith("swiss") ? words.noDraw : words.noMovement}
      >
        <p>{words.willChange}</p>
      </Page>
    );
  }
  const Home = desk.toPlay(round).length ? Boards : Moves;
  return <Home key={round.round} desk={desk} />;
}

refresh();
render(<App />, document.getElementById("app") as HTMLElement);
