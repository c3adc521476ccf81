/** Shows one board's cards, and lets the director enter or correct them. */
import { EyeOff, Pencil, Play, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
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
import { t } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { ActionButton, Select } from "../core/Controls";
import { useDraft, useForgetDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { Fetch } from "../core/live";
import { Empty } from "../core/States";
import { dealerAndVulnerability } from "../results/ResultLine";
import type { SessionProps } from "../sessions/currentSession";
import { ShareBoard } from "./ShareBoard";
import { PlayWithoutDeal } from "./RecordedPlay";
import { useSessionChange } from "./SuspectResult";
import "./deals.css";

type BoardProps = SessionProps & { board: number };
type Deal = Api["BoardDeal"];

/** Draws the four hands of a deal that is written as in PBN, starting from North. */
function fourHands(pbn: string) {
  if (!pbn) return t("No cards");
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

const WORDS = { deal: [t("The cards"), fourHands] as const };

/** Cards that have been keyed in but not saved, with the version of the deal that they began from. */
interface TypedCards {
  hands: Hands;
  version?: Deal["version"];
}

interface HeadingProps extends BoardProps {
  about?: ComponentChildren;
  actions?: ComponentChildren;
  menu?: ComponentChildren;
}

function DealHeading({ session, board, ...parts }: HeadingProps) {
  return (
    <Heading back={[session.link("boards", board), t("Traveller")]} {...parts}>
      {t("Board {board}: the cards", { board })}
    </Heading>
  );
}

export function DealPage(props: BoardProps) {
  const { session, board } = props;
  const { boards, hidden } = session.hands;
  return (
    <div class="stack">
      {hidden.includes(board) ? (
        <>
          <DealHeading {...props} />
          <Empty
            icon={EyeOff}
            title={t("You have yet to play this board, so its cards are hidden.")}
          />
        </>
      ) : boards.includes(board) ? (
        <Fetch url={session.api.url("/boards/{board}/deal", { board })}>
          {(deal) => <DealViewer key={board} {...props} deal={deal} />}
        </Fetch>
      ) : (
        <NewDeal {...props} />
      )}
    </div>
  );
}

function NewDeal(props: BoardProps) {
  const [typed, setTyped] = useDraft<TypedCards | null>("new cards", null);
  return (
    <div class="medium stack">
      <DealHeading {...props} />
      <PlayWithoutDeal {...props} editing={Boolean(typed)}>
        {(hands = NO_CARDS) => <DealEditor {...props} cards={typed ?? { hands }} set={setTyped} />}
      </PlayWithoutDeal>
    </div>
  );
}

function DealViewer({ deal, ...props }: BoardProps & { deal: Deal }) {
  const { session, board } = props;
  const change = useSessionChange(session);
  const forgetDraft = useForgetDraft();
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useDraft<TypedCards | null>("cards", null);
  const [opened, setOpened] = useState<TypedCards>();
  const [playing, setPlaying] = useState(false);
  const { stories, version } = deal;
  const [hands, story] = [deal.hands as Hands, stories[chosen]];
  const about = dealerAndVulnerability(deal);
  const editing = typed ?? opened;
  const stopEditing = () => {
    setOpened(undefined);
    setTyped(null);
    forgetDraft();
  };
  if (playing || editing) {
    return (
      <div class="medium stack">
        <DealHeading {...props} about={about} />
        {editing ? (
          <DealEditor {...props} cards={editing} set={setTyped} close={stopEditing} />
        ) : (
          <PlayFromPar deal={deal} close={() => setPlaying(false)} />
        )}
      </div>
    );
  }
  const remove = () =>
    change(
      session.api.post("/deals/remove", { board }),
      t("Board {board}’s deal is removed.", { board }),
    );
  return (
    <>
      <DealHeading
        {...props}
        about={about}
        actions={
          <button class="primary" onClick={() => setPlaying(true)}>
            <Play /> {againWords.title}
          </button>
        }
        menu={
          <>
            <button data-closes onClick={() => setOpened({ hands, version })}>
              <Pencil /> {t("Correct the cards")}
            </button>
            <ActionButton danger run={remove}>
              <Trash2 /> {t("Remove this deal")}
            </ActionButton>
          </>
        }
      />
      <div class="columns">
        <div class="stack">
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
        </div>
        <ShareBoard deal={deal} story={story} isWithheld={session.hands.withheld} />
      </div>
    </>
  );
}

/** Plays the deal card by card, in its par contract until another is chosen. */
function PlayFromPar({ deal, close }: { deal: Deal; close: () => void }) {
  const [chosen, setChosen] = useState(parContract(deal.par));
  return (
    <>
      <div class="buttons">
        <button onClick={close}>{t("Back to the deal")}</button>
      </div>
      <ContractChoice
        {...chosen}
        onChange={(contract, declarer) => setChosen({ contract, declarer })}
      />
      <PlayItAgain hands={deal.hands as Hands} {...chosen} analyse={analyseOnServer} />
    </>
  );
}

interface EditorProps extends BoardProps {
  cards: TypedCards;
  set: (cards: TypedCards) => void;
  close?: () => void;
}

function DealEditor({ session, board, cards: { hands, version }, set, close }: EditorProps) {
  const change = useSessionChange(session);
  const whole = completeDeal(hands);
  const submit = async (choices: ConflictChoices) => {
    if (!whole) return;
    const cards = choices.addedTo({ deal: asPbn(whole), version });
    await change(
      session.api.post("/boards/{board}/deal", cards, { board }),
      t("Board {board}’s cards are saved.", { board }),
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
    <div class="deal-editor stack">
      <div class="replay">
        <DealKeys hands={hands} set={(to) => set({ hands: to, version })} />
        <Diagram hands={whole ?? hands} />
      </div>
      {!whole && <p class="notice">{dealWords.incomplete}</p>}
      {/* The keys stay outside the form, so that pressing one does not submit it. */}
      <EditForm key={whole && asPbn(whole)} words={WORDS} submit={submit} buttons={buttons} />
    </div>
  );
}
