/** Shows one board's cards, and lets the director enter or correct them. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { analyseOnServer } from "../../shared/deals/analyseOnServer";
import { parContract } from "../../shared/deals/analysis/cardPlay";
import { againWords } from "../../shared/deals/analysis/words";
import { asPbn, CLOCKWISE, completeDeal, type Hands, NO_CARDS } from "../../shared/deals/cards";
import { ContractChoice } from "../../shared/deals/ContractChoice";
import { MakeableContracts, Diagram, Holding } from "../../shared/deals/Diagram";
import { DealKeys } from "../../shared/deals/Keys";
import { PlayItAgain } from "../../shared/deals/PlayItAgain";
import { Replay } from "../../shared/deals/Replay";
import { dealWords } from "../../shared/deals/words";
import { words } from "../../shared/words";
import { ActionButton, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { Fetch } from "../core/live";
import type { SessionProps } from "../sessions/currentSession";
import { ShareBoard } from "./ShareBoard";
import { PlayWithoutDeal } from "./RecordedPlay";
import { useSessionChange } from "./SuspectResult";

type BoardProps = SessionProps & { board: number };
type Deal = Api["BoardDeal"];

/** Draws the four hands of a deal that is written as in PBN, starting from North. */
function fourHands(pbn: string) {
  if (!pbn) return "No cards";
  const hands = pbn.slice("N:".length).split(" ");
  return (
    <div class="four-hands">
      {CLOCKWISE.map((seat, at) => (
        <div key={seat}>
          <b>{words.seat[seat]}</b>
          {hands[at]?.split(".").map((ranks, suit) => (
            <Holding key={suit} suit={suit} ranks={ranks} />
          ))}
        </div>
      ))}
    </div>
  );
}

const WORDS = { deal: ["The cards", fourHands] as const };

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
        <Fetch url={session.api.url("/boards/{board}/deal", { board })}>
          {(deal) => <DealViewer key={board} session={session} board={board} deal={deal} />}
        </Fetch>
      ) : (
        <PlayWithoutDeal session={session} board={board}>
          {(start) => <DealEditor session={session} board={board} start={start} />}
        </PlayWithoutDeal>
      )}
    </div>
  );
}

function DealViewer({ session, board, deal }: BoardProps & { deal: Deal }) {
  const change = useSessionChange(session);
  const [chosen, setChosen] = useState(0);
  const [editing, setEditing] = useState(false);
  const [playing, setPlaying] = useState(false);
  const { stories } = deal;
  const [hands, story] = [deal.hands as Hands, stories[chosen]];
  if (playing) return <PlayFromPar deal={deal} close={() => setPlaying(false)} />;
  if (editing)
    return (
      <DealEditor session={session} board={board} deal={deal} close={() => setEditing(false)} />
    );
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
        <MakeableContracts deal={deal} />
      </Replay>
      <div class="buttons">
        <button onClick={() => setPlaying(true)}>{againWords.title}</button>
        <button onClick={() => setEditing(true)}>Correct the cards</button>
        <ActionButton
          run={() =>
            change(
              session.api.post("/deals/remove", { board }),
              `Board ${board}’s deal is removed.`,
            )
          }
        >
          Remove this deal
        </ActionButton>
      </div>
      <ShareBoard deal={deal} story={story} isWithheld={session.hands.withheld} />
    </>
  );
}

/** Plays the deal card by card, in its par contract until another is chosen. */
function PlayFromPar({ deal, close }: { deal: Deal; close: () => void }) {
  const [chosen, setChosen] = useState(parContract(deal.par));
  return (
    <>
      <button onClick={close}>Back to the deal</button>
      <ContractChoice
        {...chosen}
        onChange={(contract, declarer) => setChosen({ contract, declarer })}
      />
      <PlayItAgain hands={deal.hands as Hands} {...chosen} analyse={analyseOnServer} />
    </>
  );
}

function DealEditor({
  session,
  board,
  deal,
  start = NO_CARDS,
  close,
}: BoardProps & { deal?: Deal; start?: Hands; close?: () => void }) {
  const change = useSessionChange(session);
  const [hands, setHands] = useState((deal?.hands as Hands | undefined) ?? start);
  const [version] = useState(deal?.version);
  const whole = completeDeal(hands);
  const submit = async (choices: ConflictChoices) => {
    if (!whole) return;
    const cards = choices.addedTo({ deal: asPbn(whole), version });
    await change(
      session.api.post("/boards/{board}/deal", cards, { board }),
      `Board ${board}’s cards are saved.`,
    );
    close?.();
  };
  const buttons = (
    <>
      {whole && <button class="primary">{dealWords.saveHands}</button>}
      {close && (
        <button type="button" onClick={close}>
          {words.cancel}
        </button>
      )}
    </>
  );
  return (
    <>
      <div class="replay">
        <DealKeys hands={hands} set={setHands} />
        <Diagram hands={whole ?? hands} />
      </div>
      {!whole && <p class="notice">{dealWords.incomplete}</p>}
      {/* The keys stay outside the form, so that pressing one does not submit it. */}
      <EditForm key={whole && asPbn(whole)} words={WORDS} submit={submit} buttons={buttons} />
    </>
  );
}
