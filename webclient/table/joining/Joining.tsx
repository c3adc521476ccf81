/** Joining a session: the card that was scanned, and whose device this is. */
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { longDate } from "../../shared/Ranking";
import { words } from "../../shared/words";
import { JoinAsPlayer } from "./JoinAsPlayer";
import { ChooseTable, JoinAsTablet } from "./JoinAsTablet";
import { Page } from "../Page";
import { HOME } from "../state/savedPlace";

export interface Card {
  table: number;
  code: string;
}

/** What has been answered so far. Each answer is an entry in the browser's history. */
export interface Answers {
  kind?: Api["DeviceKind"];
  table?: number;
  player?: Pick<Api["PlayerJoining"], "person" | "guest"> & { name?: string };
  notOwner?: boolean;
  notPartner?: boolean;
  sitsHere?: boolean;
  choosingRound?: boolean;
  round?: number;
}

type State = { card?: Card; answers?: Answers } | null;

/** The card leaves the address at once, so that Back cannot scan it again. A reload keeps it. */
function takeCard(): Card | undefined {
  const link = /^#table=(\d+)&card=(\w+)$/.exec(location.hash);
  if (!link) return undefined;
  const card = { table: Number(link[1]), code: link[2] as string };
  history.replaceState({ ...HOME, card }, "", "/");
  return card;
}

/** The table card that was scanned, and a way to forget it once it has been dealt with. */
export function useCard(): [Card | undefined, () => void] {
  const [card, setCard] = useState(() => takeCard() ?? (history.state as State)?.card);
  useEffect(() => {
    const look = () => {
      const scanned = takeCard();
      if (scanned) setCard(scanned);
    };
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const forget = () => {
    history.replaceState(HOME, "");
    setCard(undefined);
  };
  return [card, forget];
}

/** For a device that is about to join again: these need not be asked. */
export function knownAlready(answers: Answers): void {
  history.pushState({ ...HOME, answers }, "");
}

export interface JoiningProps {
  view: Api["TableView"];
  session: Api["SessionHeading"];
  card?: Card;
  done: () => void;
}

export interface StepProps extends JoiningProps {
  answers: Answers;
  answer: (more: Answers) => void;
}

export function Joining(props: JoiningProps) {
  const { view, card } = props;
  const given = () => (history.state as State)?.answers ?? {};
  const [answers, setAnswers] = useState(given);
  useEffect(() => {
    const follow = () => setAnswers(given());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const answer = (more: Answers) => {
    history.pushState({ ...HOME, card, answers: { ...answers, ...more } }, "");
    setAnswers(given());
  };
  const step = { ...props, answers, answer };
  const kind = answers.kind ?? view.device?.kind;
  if (!kind) return <WhoseDevice {...step} />;
  if (kind === "table")
    return card ? <JoinAsTablet {...step} card={card} /> : <ChooseTable {...step} />;
  const table = card?.table ?? answers.table;
  return table ? (
    <JoinAsPlayer key={answers.round} {...step} table={table} />
  ) : (
    <ChooseTable {...step} own />
  );
}

function WhoseDevice({ session, answer }: StepProps) {
  return (
    <Page title={words.whoseDevice}>
      {(["player", "table"] as const).map((kind) => (
        <button key={kind} class="option large" onClick={() => answer({ kind })}>
          <b>{words.device[kind]}</b>
          {words.deviceHelp[kind]}
        </button>
      ))}
      <p class="quiet">
        {session.title}, {longDate(session.date)}
      </p>
    </Page>
  );
}
