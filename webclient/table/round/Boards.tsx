/** Shows the current round: the pairs who should be at the table, and their boards. */
import type { Api } from "../../shared/api";
import { SideMark, VulnerabilityMark } from "../../shared/Contract";
import { t, tPlural } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import type { TableState } from "../state/tableState";
import { reopenDraft } from "../entry/draft";
import { NewPhonePrompts, NotAcceptedNotice } from "../joining/OtherPhones";
import { LazyRecording } from "../lazyScreens";
import { Page } from "../Page";
import { isEnlarged } from "../../shared/appearance/appearance";
import { DirectorNotices } from "./DirectorRequests";
import { listed } from "../../shared/words";
import { words } from "../words";

type Round = Api["RoundView"];

/**
 * Opens a board's entry. An abandoned draft may have been meant for another board, so it starts
 * again from its contract.
 */
function openEntry(state: TableState, round: Round, due: Api["DueBoard"]): void {
  state.saveDraft(round, due, reopenDraft(state.draft(round, due.board)));
  state.go({ name: "entry", round: round.round, board: due.board, step: "contract" });
}

export function Boards({ state }: { state: TableState }) {
  const { round, seated } = state;
  const toMove = () => state.go({ name: "moves", round: round.round });
  const finished = !state.toPlay(round).length;
  const unnamed = state.sides().some((id) => state.pair(id)?.names.includes(null));
  // In enlarged text the names would fill the screen, so they follow the boards.
  const pairs = <Pairs state={state} round={round} />;
  const next = (
    <button class="primary" onClick={toMove}>
      {words.next}
    </button>
  );
  return (
    <Page
      state={state}
      title={<span class="unseen">{words.whichBoard}</span>}
      foot={finished && next}
    >
      {round.turned && (
        <p class="notice">{t("The director has you sitting the other way round.")}</p>
      )}
      {round.switched && !round.turned && (
        <p class="notice">{t("Arrow switch: check who sits North–South.")}</p>
      )}
      {!isEnlarged() && pairs}
      <DirectorNotices state={state} />
      {seated.trust === "waiting" && (
        <p class="notice">
          {t(
            "To score here, scan the card on the table, or be accepted on the device that is already there.",
          )}
        </p>
      )}
      {seated.replaced_in === round.round && !finished && (
        <p class="notice">
          {t("The last device here may have results still to send. Play no board twice.")}{" "}
          <button class="link" onClick={toMove}>
            {t("These pairs have moved on")}
          </button>
        </p>
      )}
      <RecordingPart name="RecordingNotices" state={state} />
      <div class="boards">
        {round.boards.map((due) => (
          <BoardButton key={due.board} state={state} round={round} due={due} />
        ))}
      </div>
      <NewPhonePrompts state={state} />
      {isEnlarged() && pairs}
      {unnamed && !state.isTablet && seated.trust !== "waiting" && (
        <button class="option" onClick={() => state.go({ name: "names" })}>
          <b>{t("Add the missing names")}</b>
        </button>
      )}
      <RecordingPart name="RecordButton" state={state} />
      <NotAcceptedNotice state={state} />
      {round.shares_with.length > 0 && (
        <p class="notice">
          {tPlural(
            "You share boards with table {numbers}.",
            "You share boards with tables {numbers}.",
            round.shares_with.length,
            { numbers: listed(round.shares_with) },
          )}
        </p>
      )}
      {round.round === seated.rounds_in_all && state.view.news?.reminder && (
        <p class="notice">{state.view.news.reminder}</p>
      )}
      <EarlierBoards state={state} />
      {!finished && (
        <button class="link" onClick={toMove}>
          {t("Move on without finishing")}
        </button>
      )}
    </Page>
  );
}

interface RecordingPartProps {
  name: "RecordButton" | "RecordingNotices" | "RecordingSync";
  state: TableState;
}

/** Adds one part of the recording feature to a screen, if the club allows recording. */
export function RecordingPart({ name, state }: RecordingPartProps) {
  return state.view.settings.recording ? (
    <LazyRecording part>{({ [name]: Part }) => <Part state={state} />}</LazyRecording>
  ) : null;
}

function Pairs({ state, round }: { state: TableState; round: Round }) {
  return (
    <div class="card pairs">
      {(["NS", "EW"] as const).map((side, index) => {
        const pair = state.pair(state.sides(round)[index] ?? null, round);
        return (
          pair && (
            <p key={side}>
              <b>
                <SideMark side={side} /> {words.pair(pair)}
                {/* Translators: This follows the reader's own pair, as in "Pair 7 (you)". */}
                {pair.id === round.own && <i> {t("(you)")}</i>}
              </b>{" "}
              {pairNames(pair)}
            </p>
          )
        );
      })}
    </div>
  );
}

const whyNoResult = (reason: Api["Delay"] | "none" | "referred" | "unsent") =>
  ({
    none: t("Has no result. Tap to enter it."),
    put_off: t("To be played later. Then tap to enter it."),
    no_time: t("No time. The director will decide."),
    referred: t("The director has an entry for it."),
    unsent: t("Its result may be waiting on the last device. Do not play it."),
  })[reason];

export const DealerAndVulnerability = ({
  due,
}: {
  due: Pick<Api["DueBoard"], "dealer" | "vulnerable">;
}) => (
  <>
    {words.dealer(words.seat[due.dealer])} · <VulnerabilityMark vulnerable={due.vulnerable} />
  </>
);

interface BoardProps {
  state: TableState;
  round: Round;
  due: Api["DueBoard"];
}

function BoardButton({ state, round, due }: BoardProps) {
  const { board } = due;
  const status = state.status(round, due);
  if (status === "due") {
    const draft = state.draft(round, board);
    const note = state.isReferred(round, due) ? "referred" : state.delay(round, due);
    return (
      <button
        class={note ? "option" : "option primary"}
        disabled={state.seated.trust === "waiting"}
        onClick={() => openEntry(state, round, due)}
      >
        <b>
          {/* Translators: The entry of this board's result has been started. */}
          {words.board(board)} {(draft.level || draft.passed) && <i>{t("Started")}</i>}
        </b>
        {note ? whyNoResult(note) : <DealerAndVulnerability due={due} />}
      </button>
    );
  }
  const viewable = Boolean(state.resultOf(board));
  const waits = state.hasCorrectionPending(round, due) || state.isReferred(round, due);
  const entered = waits ? words.withDirector : `✓ ${words.entered}`;
  return (
    <button
      class="option"
      disabled={!viewable}
      onClick={() => state.go({ name: "traveller", round: round.round, board })}
    >
      <b>{words.board(board)}</b>
      {status === "unsent"
        ? words.notSent
        : due.barred
          ? t("Do not play it. The director has scored it.")
          : entered}
      {viewable && !waits && !state.resultOf(board)?.held && ` · ${t("See results")}`}
    </button>
  );
}

/** Lists the boards of earlier rounds that have no result. They do not stop play from going on. */
export function EarlierBoards({ state, through }: { state: TableState; through?: number }) {
  const earlier = state.seated.rounds.slice(0, through ?? Math.max(0, state.round.round - 1));
  // A round that a player's phone had no part in was scored some other way, such as on paper.
  const tookPart = (round: Round) =>
    state.isTablet || round.arrived || state.outstanding(round).length < round.boards.length;
  const note = (round: Round, due: Api["DueBoard"]) => {
    if (state.isReferred(round, due)) return "referred";
    return (
      state.delay(round, due) ?? (state.seated.replaced_in === round.round ? "unsent" : "none")
    );
  };
  return (
    <>
      {earlier.filter(tookPart).map((round) =>
        state.outstanding(round).map((due) => (
          <button
            key={due.board}
            class="option"
            disabled={state.isReferred(round, due) || state.seated.trust === "waiting"}
            onClick={() => openEntry(state, round, due)}
          >
            <b>{words.missingEarlier(due.board, round.name)}</b>
            <span class="quiet">{whyNoResult(note(round, due))}</span>
          </button>
        )),
      )}
    </>
  );
}

/** Lists the boards of a finished round, whose travellers may have been held back until now. */
export function FinishedBoards({ state, but }: { state: TableState; but?: number }) {
  const { round } = state;
  const isOpen = ({ board }: Api["DueBoard"]) => {
    const after = state.resultOf(board);
    return (
      after?.traveller ||
      after?.diagram ||
      after?.replay ||
      after?.enter_deal ||
      after?.enter_auction
    );
  };
  const boards = state.toPlay(round).length ? [] : round.boards.filter(isOpen);
  return (
    <>
      {boards.map(
        (due) =>
          due.board !== but && (
            <BoardButton key={due.board} state={state} round={round} due={due} />
          ),
      )}
    </>
  );
}
