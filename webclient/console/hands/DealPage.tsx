/** One board's cards, and putting them in or right. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { asPbn, completed, type Hands, NO_CARDS } from "../../shared/deals/cards";
import { Analysis, Diagram } from "../../shared/deals/Diagram";
import { DealKeys } from "../../shared/deals/Keys";
import { Replay } from "../../shared/deals/Replay";
import { dealWords } from "../../shared/deals/words";
import { words } from "../../shared/words";
import { Action, Heading, Select } from "../Controls";
import { Fetch } from "../live";
import type { Props } from "../session/shown";
import { useChange } from "./Doubt";

type BoardProps = Props & { board: number };

export function DealPage({ session, board }: BoardProps) {
  const { boards, hidden } = session.hands;
  return (
    <div class="medium stack">
      <Heading back={[session.link("boards", board), "Traveller"]}>
        Board {board}: the cards
      </Heading>
      {hidden.includes(board) ? (
        <p class="notice">You have yet to play this board, so its cards are hidden.</p>
      ) : boards.includes(board) ? (
        <Fetch<Api["DealView"]> path={`${session.path}/boards/${board}/deal`}>
          {(deal) => <Shown key={deal.link} session={session} board={board} deal={deal} />}
        </Fetch>
      ) : (
        <Editor session={session} board={board} from={NO_CARDS} />
      )}
    </div>
  );
}

function Shown({ session, board, deal }: BoardProps & { deal: Api["DealView"] }) {
  const change = useChange(session);
  const [chosen, setChosen] = useState(0);
  const [editing, setEditing] = useState(false);
  const { stories } = deal;
  const [hands, story] = [deal.hands as Hands, stories[chosen]];
  if (editing)
    return <Editor session={session} board={board} from={hands} cancel={() => setEditing(false)} />;
  return (
    <>
      <p class="quiet">
        {words.dealer(words.seat[deal.dealer])} · {words.vulnerable[deal.vulnerable]}
      </p>
      {story && (
        <Select
          label={dealWords.whichTable}
          options={stories.map((_, place) => place)}
          value={chosen}
          onChoose={setChosen}
          show={(place) => stories[place]?.title}
        />
      )}
      <Replay key={story?.link} hands={hands} story={story}>
        <Analysis deal={deal} />
      </Replay>
      <div class="buttons">
        <a class="button" href={`/deal${(story ?? deal).link}`} target="_blank" rel="noopener">
          Share it
        </a>
        <button onClick={() => setEditing(true)}>Correct the cards</button>
        <Action run={() => change("deals/remove", { board }, `Board ${board}’s deal is removed.`)}>
          Remove this deal
        </Action>
      </div>
    </>
  );
}

function Editor({
  session,
  board,
  from,
  cancel,
}: BoardProps & { from: Hands; cancel?: () => void }) {
  const change = useChange(session);
  const [hands, setHands] = useState(from);
  const whole = completed(hands);
  const save = (deal: string) =>
    change(`boards/${board}/deal`, { deal }, `Board ${board}’s cards are saved.`);
  return (
    <>
      <div class="replay">
        <DealKeys hands={hands} set={setHands} />
        <Diagram hands={whole ?? hands} />
      </div>
      {!whole && <p class="notice">{dealWords.incomplete}</p>}
      <div class="buttons">
        {whole && (
          <Action primary run={() => save(asPbn(whole))}>
            {dealWords.saveHands}
          </Action>
        )}
        {cancel && <button onClick={cancel}>{words.cancel}</button>}
      </div>
    </>
  );
}
