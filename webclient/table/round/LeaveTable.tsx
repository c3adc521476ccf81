/** Lets a device leave its table. That needs the Wi-Fi, so this module is loaded on first use. */
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { presetAnswers } from "../joining/Joining";
import { Page } from "../Page";
import { sync } from "../state/sync";
import type { TableState } from "../state/tableState";
import { MenuItem } from "./Menu";
import { words } from "../words";

const leavingWords = {
  stay: "Leave things as they are",
  giveUpTitle: (table: number) => `Give up table ${table}?`,
  whatIsWrong: "What is wrong?",
  giveUp: (table: number) => `Give up table ${table}`,
  leaveHelp: "Then choose the right table.",
  leaveWithNames: (table: number) => `We gave our names at table ${table} by mistake`,
  wrongSeat: "We joined at the wrong table or seat",
  leaveWithNamesHelp: "Clear the names, and choose again.",
  notMeHelp: "This phone will ask whose it is.",
  askDirectorForSeat: "Once you have played, only the director can change your seat.",
};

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
  const stay = <button onClick={state.home}>{leavingWords.stay}</button>;
  return (
    <Page
      state={state}
      title={isTablet ? leavingWords.giveUpTitle(table) : leavingWords.whatIsWrong}
      foot={stay}
    >
      <ProblemNotice problem={attempt.problem} />
      {isTablet && (
        <MenuItem
          text={leavingWords.giveUp(table)}
          help={leavingWords.leaveHelp}
          choose={leave({})}
        />
      )}
      {withNames && (
        <MenuItem
          text={isTablet ? leavingWords.leaveWithNames(table) : leavingWords.wrongSeat}
          help={leavingWords.leaveWithNamesHelp}
          choose={clear}
        />
      )}
      {isTablet ? (
        <MenuItem text={words.isOwnPhone} help={words.deviceHelp.player} choose={becomePhone} />
      ) : (
        <MenuItem
          text={words.notMe(state.view.device?.owner?.name ?? "")}
          help={leavingWords.notMeHelp}
          choose={forget}
        />
      )}
      {!isTablet && !withNames && <p>{leavingWords.askDirectorForSeat}</p>}
    </Page>
  );
}
