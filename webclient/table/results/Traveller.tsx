/**
 * Shows a board once it has been entered: the other tables' results, and how the two pairs stand.
 */
import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { OutcomeMark, SideMark } from "../../shared/Contract";
import { ScoreCell } from "../../shared/results/ScoreCell";
import { ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useFetched } from "../../shared/requests";
import { formatScore } from "../../shared/results/scores";
import { FinishedBoards } from "../round/Boards";
import type { TableState } from "../state/tableState";
import { LaterScreen } from "../lazyScreens";
import { Page } from "../Page";
import { ScorecardLinks } from "./Results";
import { isGivingWay, connection } from "../state/sync";
import { useExplanation } from "./useExplanation";
import { words } from "../words";

interface Props {
  state: TableState;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

export function Traveller({ state, round, due }: Props) {
  const [explanation, ask] = useExplanation();
  const { board } = due;
  const after = state.resultOf(board);
  if (explanation && after) return <>{explanation}</>;
  const next = (
    <button
      class="primary"
      onClick={round.round === state.round.round ? state.carryOn : state.home}
    >
      {words.next}
    </button>
  );
  const frame = { state, round, board: due, foot: [null, next] };
  const help = connection.awaitsRestore
    ? t("It will be sent by itself after the director’s restore. Carry on playing.")
    : t("It will be sent by itself when the Wi-Fi is back. Carry on playing.");
  const notSent = !connection.online && (
    <p class="notice" role="status">
      <b>{words.notSent}.</b>{" "}
      {isGivingWay() && !due.done
        ? t("The Wi-Fi is full. Please enter it on your table’s other phone too.")
        : help}
    </p>
  );
  if (state.hasCorrectionPending(round, due)) {
    return (
      <Page
        {...frame}
        title={
          due.asked
            ? t("The director has your correction for board {board}", { board })
            : t("Sending your correction for board {board}", { board })
        }
      >
        {!due.asked && notSent}
        <LaterScreen part>
          {({ PendingCorrection }) => <PendingCorrection state={state} round={round} due={due} />}
        </LaterScreen>
      </Page>
    );
  }
  if (state.status(round, due) === "unsent" || !due.done) {
    return (
      <Page
        {...frame}
        title={
          connection.online ? t("Sending…") : t("Board {board} is kept on this device", { board })
        }
      >
        {notSent}
      </Page>
    );
  }
  if (due.barred)
    return (
      <Page {...frame} title={words.doNotPlay([board])}>
        <p>{t("No result from this table counts for it.")}</p>
      </Page>
    );
  if (due.referred)
    return (
      <Page {...frame} title={t("The director has a second entry for board {board}", { board })} />
    );
  const title = due.declined
    ? t("The director has not accepted the correction for board {board}", { board })
    : `✓ ${t("Board {board} is saved", { board })}`;
  const differs = state.screen.name === "traveller" && state.screen.differs;
  if (!after) {
    // This device may not see the saved result, so it cannot say whether its own was the same.
    return (
      <Page {...frame} title={title}>
        {differs && (
          <p class="notice" role="alert">
            {t("It came in from another device. Check it there.")}
          </p>
        )}
        {state.view.settings.traveller && <p class="quiet">{whyNotShown(state, round)}</p>}
      </Page>
    );
  }
  const to = (name: "hands" | "cards" | "auction", label: string, look?: string) => (
    <button class={look} onClick={() => state.go({ name, round: round.round, board })}>
      {label}
    </button>
  );
  const isNow = round.round === state.round.round;
  const sent = state.live.travellers.find((each) => each.board === board);
  const comparisonProps = { state, round, explain: (pair: string) => ask({ pair, board }) };
  return (
    <Page
      {...frame}
      title={title}
      // Translators: A button that shows the four hands of a board.
      foot={[(after.diagram || after.replay) && to("hands", t("Hands")), next]}
    >
      {differs && (
        <p class="notice" role="alert">
          {t("It came in from another device, and is not what was keyed on this one.")}
        </p>
      )}
      {(differs || !after.traveller) && (
        <p class="card line">
          <span class="quiet">{words.entered}</span>
          <b>
            <OutcomeMark outcome={after.entered} />
          </b>
        </p>
      )}
      {after.traveller && !sent ? (
        <FetchedComparison {...comparisonProps} board={board} />
      ) : (
        <Comparison {...comparisonProps} lines={sent?.lines} />
      )}
      {after.held && state.view.settings.traveller && !state.seated.team && (
        <p class="quiet">{t("Other results are shown at the end of the round.")}</p>
      )}
      {after.enter_auction && to("auction", words.enterAuction(after.has_auction), "wide")}
      {after.enter_deal && to("cards", t("Enter this board’s cards"), "wide")}
      {isNow && <FinishedBoards state={state} but={board} />}
      {isNow && state.isTablet && <ScorecardLinks state={state} ask={ask} />}
    </Page>
  );
}

function whyNotShown(state: TableState, round: Api["RoundView"]): string {
  if (state.hasForgottenRound || (state.isTablet && round.round !== state.seated.round))
    return t("Its results are not shown, because the pairs have moved.");
  return state.seated.trust === "seated" && !state.isTablet
    ? words.notYetAccepted
    : t(
        "Its results are not shown, because Trickbox has no record of this device being here for it.",
      );
}

interface ComparisonProps {
  state: TableState;
  round: Api["RoundView"];
  lines?: Api["TravellerLine"][];
  explain: (pair: string) => void;
}

function Comparison({ state, round, lines, explain }: ComparisonProps) {
  const compared = (lines?.length ?? 0) > 1;
  return (
    <>
      <Standing {...{ state, round, compared }} own={lines?.find((line) => line.own)} />
      {lines && <TravellerLines state={state} lines={lines} explain={explain} />}
      {lines && (
        <p class="quiet">
          {compared
            ? t("Tap a score to see how it was worked out.")
            : t("Nobody else has played it yet.")}
        </p>
      )}
    </>
  );
}

/** Fetches and shows the traveller of an earlier round, on a player's phone. */
function FetchedComparison({ board, ...comparisonProps }: ComparisonProps & { board: number }) {
  const { session, view } = comparisonProps.state;
  const { value, problem, reload } = useFetched(apiUrl("/table/traveller", { session, board }));
  useEffect(() => void reload(), [reload, view]);
  return value ? (
    <Comparison {...comparisonProps} lines={value.lines} />
  ) : (
    <ProblemNotice problem={problem} />
  );
}

interface TravellerLinesProps {
  state: TableState;
  lines: Api["TravellerLine"][];
  explain: (pair: string) => void;
}

function TravellerLines({ state, lines, explain }: TravellerLinesProps) {
  const fouled = lines.some((line) => line.group > 1);
  // Translators: The heading of a narrow column: North–South's score.
  const scoreHeading = state.unit === "imps" ? t("NS score and IMPs") : t("NS score");
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => table.current?.querySelector(".own")?.scrollIntoView(false), []);
  return (
    <table class="traveller" ref={table}>
      <thead>
        <tr>
          <th>{words.nsHeading}</th>
          <th>{words.ewHeading}</th>
          <th>{words.contract}</th>
          {/* A word joiner keeps a side's letters together, as in the Welsh "G–D". */}
          <th class="number">{scoreHeading.replace("–", "–\u2060")}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <Fragment key={line.pair}>
            {fouled && line.group !== lines[index - 1]?.group && (
              <tr>
                <th colSpan={4}>{words.group(line.group)}</th>
              </tr>
            )}
            <tr class={line.own ? "own" : ""} aria-current={line.own}>
              <td>{line.ns}</td>
              <td>{line.ew}</td>
              <td>
                <OutcomeMark outcome={line.outcome} />
              </td>
              <ScoreCell
                score={line.score}
                worth={
                  lines.length > 1 ? formatScore(state.unit, line.ns_figure, line.ns_percent) : ""
                }
                explain={() => explain(line.pair)}
              />
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

interface StandingProps {
  state: TableState;
  round: Api["RoundView"];
  own?: Api["TravellerLine"];
  compared: boolean;
}

function Standing({ state, round, own, compared }: StandingProps) {
  const totals = round.round === state.round.round ? state.live.so_far : [];
  const soFar = state.sides(round).map((id) => totals.find((each) => each.pair === id));
  const { unit } = state;
  const onBoard =
    compared && own
      ? [
          formatScore(unit, own.ns_figure, own.ns_percent),
          formatScore(unit, own.ew_figure, own.ew_percent),
        ]
      : undefined;
  if (!onBoard && !soFar.some(Boolean)) return null;
  return (
    <table class="standing">
      <thead>
        <tr>
          <td>{unit !== "matchpoints" && words.unit[unit]}</td>
          <th class="number">
            <SideMark side="NS" />
          </th>
          <th class="number">
            <SideMark side="EW" />
          </th>
        </tr>
      </thead>
      <tbody>
        <StandingRow label={t("This board")} figures={onBoard} />
        <StandingRow
          // Translators: A pair's score for the session until now.
          label={t("So far")}
          figures={soFar.map((each) => formatScore(unit, each?.score, each?.percent, 1))}
        />
        <StandingRow
          label={words.placeHeading}
          figures={soFar.map((each) => (each?.place ? words.place(each.place, each.tied) : ""))}
        />
      </tbody>
    </table>
  );
}

function StandingRow({ label, figures }: { label: string; figures?: string[] }) {
  if (!figures?.some(Boolean)) return null;
  return (
    <tr>
      <th>{label}</th>
      {figures.map((figure) => (
        <td class="number">{figure}</td>
      ))}
    </tr>
  );
}
