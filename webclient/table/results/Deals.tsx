/** The screens that show or take a board's cards. They are fetched when first wanted. */
import { useEffect, useState } from "preact/hooks";
import { type Api, post, withQuery } from "../../shared/api";
import { inRotation, isOver } from "../../shared/deals/auction";
import {
  after,
  asPbn,
  CLOCKWISE,
  completed,
  count,
  type Hands,
  NO_CARDS,
} from "../../shared/deals/cards";
import "../../shared/deals/deals.css";
import { Analysis, Auction, Diagram, Holding } from "../../shared/deals/Diagram";
import { CallKeys, CardKeys } from "../../shared/deals/Keys";
import { Replay } from "../../shared/deals/Replay";
import { dealWords } from "../../shared/deals/words";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt, useFetched } from "../../shared/requests";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import "./deals.css";
import { Page } from "../Page";
import { link, sync } from "../state/sync";

const leave = () => history.back();
const back = <button onClick={leave}>{words.back}</button>;

interface HandsProps {
  desk?: Desk;
  round?: Api["RoundView"];
  board: number;
}

export function TheHands({ desk, round, board }: HandsProps) {
  const { view } = link;
  const path = withQuery("/table/deal", { session: view?.session?.id, board });
  const { value, problem, reload } = useFetched<Api["DealView"]>(path);
  useEffect(() => void reload(), [reload, view]);
  const deal = problem?.final ? undefined : value;
  return (
    <Page
      desk={desk}
      round={round}
      board={deal}
      title={<span class="unseen">{dealWords.title}</span>}
      foot={back}
    >
      <ProblemNotice problem={problem} />
      {deal && (
        <Replay hands={deal.hands as Hands} story={deal.stories[0]}>
          <Analysis deal={deal} />
        </Replay>
      )}
    </Page>
  );
}

interface Props {
  desk: Desk;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

/** Only in memory: the phone's storage would keep the cards for the next pair to find. */
const drafts: Record<string, unknown> = {};

function useDraft<T>(name: string, { desk, round, due }: Props, empty: T): [T, (value: T) => void] {
  const key = `${name}/${desk.session}/${round.round}/${due.board}`;
  const [value, setValue] = useState((drafts[key] as T | undefined) ?? empty);
  return [value, (next) => setValue((drafts[key] = next))];
}

function useSaving({ desk, due }: Props, path: string, label: string) {
  const attempt = useAttempt();
  const send = (body: object) =>
    post(path, { session: desk.session, board: due.board, ...body })
      .then(leave)
      .then(sync);
  const button = (body: object) => (
    <button class="primary" onClick={() => attempt.run(() => send(body))}>
      {label}
    </button>
  );
  return { button, notice: <ProblemNotice problem={attempt.problem} /> };
}

export function EnterCards(props: Props) {
  const [hands, setHands] = useDraft("cards", props, NO_CARDS);
  const [step, setStep] = useState(0);
  const { button, notice } = useSaving(props, "/table/deal", dealWords.saveHands);
  const frame = { key: step, desk: props.desk, round: props.round, board: props.due };
  const earlier = step ? <button onClick={() => setStep(step - 1)}>{words.back}</button> : back;
  const whole = completed(hands);
  if (step === 3 && whole) {
    return (
      <Page
        {...frame}
        title={dealWords.checkHands}
        foot={[earlier, button({ deal: asPbn(whole) })]}
      >
        {notice}
        <Diagram hands={whole} />
      </Page>
    );
  }
  const seat = after("N", step);
  // A card taken from an earlier hand leaves that one to be put right.
  const short = CLOCKWISE.slice(0, 3).findIndex((each) => count(hands[each]) !== 13);
  const next = (
    <button
      class="primary"
      disabled={count(hands[seat]) !== 13}
      onClick={() => setStep(short < 0 ? step + 1 : short)}
    >
      {words.next}
    </button>
  );
  const title = [
    dealWords.handOf(words.seat[seat]),
    <span> {dealWords.cardCount(count(hands[seat]))}</span>,
  ];
  return (
    <Page {...frame} keypad title={title} foot={[earlier, next]}>
      <div class="card so-far">
        {hands[seat].map((ranks, suit) => (
          <Holding key={suit} suit={suit} ranks={ranks} />
        ))}
      </div>
      <CardKeys hands={hands} seat={seat} set={setHands} />
    </Page>
  );
}

export function EnterAuction(props: Props) {
  const { desk, round, due } = props;
  const [calls, setCalls] = useDraft<string[]>("auction", props, []);
  const { button, notice } = useSaving(props, "/table/auction", dealWords.saveAuction);
  const table = <Auction calls={inRotation(due.dealer, calls)} />;
  const undo = (
    <button class="repeats" disabled={!calls.length} onClick={() => setCalls(calls.slice(0, -1))}>
      {dealWords.undoCall}
    </button>
  );
  if (isOver(calls)) {
    const foot = [undo, button({ calls })];
    return (
      <Page
        key="over"
        desk={desk}
        round={round}
        board={due}
        title={dealWords.checkAuction}
        foot={foot}
      >
        {notice}
        {table}
        <button class="link" onClick={leave}>
          {words.cancel}
        </button>
      </Page>
    );
  }
  const title = dealWords.toCall(words.seat[after(due.dealer, calls.length)]);
  return (
    <Page
      key="calling"
      desk={desk}
      round={round}
      board={due}
      keypad
      title={title}
      foot={[back, undo]}
    >
      <div class="calls">{table}</div>
      <CallKeys calls={calls} add={(call) => setCalls([...calls, call])} />
    </Page>
  );
}
