/** Shows the table's menu, and the screen for leaving a table. */
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { useCallDirector } from "./callDirector";
import type { TableState } from "../state/tableState";
import { presetAnswers } from "../joining/Joining";
import { Page } from "../Page";
import { showMyResults } from "../results/explorerAddress";
import type { Screen } from "../state/savedPlace";
import { sync } from "../state/sync";

function MenuItem({ text, help, choose }: { text: string; help?: string; choose: () => void }) {
  return (
    <button class="option" onClick={choose}>
      <b>{text}</b>
      {help && <span class="quiet">{help}</span>}
    </button>
  );
}

export function Menu({ state }: { state: TableState }) {
  const call = useCallDirector(state, state.home);
  const { seated, isTablet, round } = state;
  const earlier = seated.rounds[round.round - 2];
  const to = (screen: Screen, text: string) => (
    <MenuItem text={text} choose={() => state.go(screen)} />
  );
  const mayScore = seated.trust !== "waiting";
  const inPlay = seated.has_movement && mayScore;
  return (
    <Page
      state={state}
      title={words.menu}
      foot={<button onClick={state.home}>{words.back}</button>}
    >
      <MenuItem text={call.calling ? words.stopCalling : words.call} choose={call.toggle} />
      {call.failure}
      {inPlay && to({ name: "correct" }, words.request.correct)}
      {inPlay && to({ name: "no time" }, words.request["no time"])}
      {inPlay && !isTablet && (
        <MenuItem text={words.myResults} choose={() => showMyResults(state)} />
      )}
      {seated.has_movement && !isTablet && to({ name: "rounds" }, words.allMoves)}
      {mayScore && to({ name: "names" }, words.changeNames)}
      {mayScore && state.live.phones.length > 0 && to({ name: "phones" }, words.phonesHere)}
      {isTablet && earlier && (
        <MenuItem
          text={words.backToRound(earlier.round)}
          choose={() => state.startRound(earlier)}
        />
      )}
      {isTablet && to({ name: "leave" }, words.isOwnPhone)}
      {to({ name: "leave" }, isTablet ? words.leaveTable(round.table) : words.wrongPlayer)}
    </Page>
  );
}

/**
 * Asks how to leave the table. It takes this second tap, since joining again may need the table
 * card or the director.
 */
export function LeaveTable({ state }: { state: TableState }) {
  const attempt = useAttempt();
  const { round, isTablet } = state;
  const { table, boards } = round;
  const leave = (how: Partial<Api["LeaveRequest"]>) => () =>
    attempt.run(() => post("/table/leave", { session: state.session, ...how }).then(sync));
  const named = state.sides().some((id) => state.pair(id)?.names.some(Boolean));
  const beforePlay = round.round <= 1 && state.outstanding(round).length === boards.length;
  const withNames =
    (isTablet ? named && beforePlay : !state.visibleResults.length) &&
    state.seated.trust !== "waiting";
  const [forget, clear] = [leave({ forget: true }), leave({ clear_names: true })];
  const becomePhone = () => {
    presetAnswers({ kind: "player", table });
    forget();
  };
  const stay = <button onClick={state.home}>{words.stay}</button>;
  return (
    <Page state={state} title={isTablet ? words.giveUpTitle(table) : words.whatIsWrong} foot={stay}>
      <ProblemNotice problem={attempt.problem} />
      {isTablet && (
        <MenuItem text={words.giveUp(table)} help={words.leaveHelp} choose={leave({})} />
      )}
      {withNames && (
        <MenuItem
          text={isTablet ? words.leaveWithNames(table) : words.wrongSeat}
          help={words.leaveWithNamesHelp}
          choose={clear}
        />
      )}
      {isTablet ? (
        <MenuItem text={words.isOwnPhone} help={words.deviceHelp.player} choose={becomePhone} />
      ) : (
        <MenuItem
          text={words.notMe(state.view.device?.owner?.name ?? "")}
          help={words.notMeHelp}
          choose={forget}
        />
      )}
      {!isTablet && !withNames && <p>{words.askDirectorForSeat}</p>}
    </Page>
  );
}
