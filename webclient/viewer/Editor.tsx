/** Edits the board number, cards, auction and contract of the deal in a link. */
import { useState } from "preact/hooks";
import { asPbn, completeDeal, NO_CARDS } from "../shared/deals/cards";
import { Auction, Diagram } from "../shared/deals/Diagram";
import { CallKeys, DealKeys } from "../shared/deals/Keys";
import { dealWords } from "../shared/deals/words";
import { labelled } from "../shared/language/labels";
import { t } from "../shared/language/translate";
import { faultIn } from "../shared/links/faults";
import {
  BOARD_CYCLE,
  dealerOf,
  declaredIn,
  isOver,
  type LinkedCall,
  type LinkedDeal,
  titleOf,
  vulnerableOn,
} from "../shared/links/linkedDeal";
import { callViews } from "../shared/links/story";
import { words } from "../shared/words";
import { ContractFields, Pick } from "./ContractFields";

const EMPTY: LinkedDeal = { board: 1, hands: NO_CARDS, calls: [], cards: [] };
const BOARDS = [...BOARD_CYCLE, ...BOARD_CYCLE.map((each) => each + 16), 33, 34, 35, 36];
const AS_TURNED = "turned";

export const dealerAndVulnerability = (board: number) =>
  `${words.dealer(words.seat[dealerOf(board)])} · ${words.vulnerable[vulnerableOn(board)]}`;

/** Returns the calls as `CallKeys` takes them, with a pass for each player who lost a turn. */
const inRotation = (calls: LinkedCall[]) =>
  calls.reduce<string[]>(
    (all, { call, skipped = 0 }) => [...all, ...Array<string>(skipped).fill("Pass"), call],
    [],
  );

/** Returns the deal that a draft gives. The play stays only with its own cards, trumps and declarer. */
function outcomeOf(draft: LinkedDeal, from: LinkedDeal): LinkedDeal {
  const hands = completeDeal(draft.hands) ?? draft.hands;
  const linked = { ...draft, hands, stated: isOver(draft.calls) ? undefined : draft.stated };
  const [now, was] = [declaredIn(linked), declaredIn(from)];
  const sameContract = now?.declarer === was?.declarer && now?.contract[1] === was?.contract[1];
  const playFits = sameContract && asPbn(hands) === asPbn(from.hands);
  return playFits ? linked : { ...linked, cards: [], dummyDeclares: undefined };
}

interface Props {
  from?: LinkedDeal;
  done: (linked: LinkedDeal) => void;
  /** Leaves the editor with nothing changed. It is absent if there is no deal to go back to. */
  cancel?: () => void;
}

export function Editor({ from = EMPTY, done, cancel }: Props) {
  const [draft, setDraft] = useState(from);
  const { hands, calls } = draft;
  const change = (part: Partial<LinkedDeal>) => setDraft({ ...draft, ...part });
  const outcome = outcomeOf(draft, from);
  const fault = completeDeal(hands) ? faultIn(outcome) : dealWords.incomplete;
  const last = calls[calls.length - 1];
  const pickBoard = (picked: string) =>
    change(
      picked === AS_TURNED
        ? { board: from.board, turn: from.turn }
        : { board: Number(picked), turn: undefined },
    );
  return (
    <>
      <Pick
        label={words.boardHeading}
        value={draft.turn ? AS_TURNED : String(draft.board)}
        onPick={pickBoard}
      >
        {from.turn && <option value={AS_TURNED}>{titleOf(from)}</option>}
        {[...new Set([...BOARDS, from.board])].map((each) => (
          <option key={each} value={each}>
            {labelled(String(each), dealerAndVulnerability(each))}
          </option>
        ))}
      </Pick>
      <h2>{t("The cards")}</h2>
      <section class="replay" aria-label={t("The cards")}>
        <DealKeys hands={hands} set={(to) => change({ hands: to })} />
        <Diagram hands={outcome.hands} />
      </section>
      <h2>{t("The auction, if you want one")}</h2>
      <section class="replay" aria-label={t("The auction")}>
        <div class="stack">
          <CallKeys
            calls={inRotation(calls)}
            add={(call) => change({ calls: [...calls, { call, marked: false }] })}
          />
          <div class="buttons">
            <button disabled={!last} onClick={() => change({ calls: calls.slice(0, -1) })}>
              {t("Undo")}
            </button>
            <button
              disabled={!last}
              onClick={() =>
                last &&
                change({ calls: [...calls.slice(0, -1), { ...last, marked: !last.marked }] })
              }
            >
              {t("Footnote mark")}
            </button>
          </div>
        </div>
        <Auction calls={callViews(draft)} />
      </section>
      <h2>{t("The result, if you want one")}</h2>
      <ContractFields linked={outcome} change={change} />
      {outcome.cards.length < from.cards.length && (
        <p class="notice">{t("The cards that were played no longer fit, and will be left out.")}</p>
      )}
      {fault && <p class="notice">{fault}</p>}
      <div class="editor-keys">
        {cancel && <button onClick={cancel}>{words.cancel}</button>}
        <button
          class={fault ? "" : "primary"}
          disabled={Boolean(fault)}
          onClick={() => done(outcome)}
        >
          {t("Show the deal")}
        </button>
      </div>
    </>
  );
}
