/** Asking for the director, and the rarely needed ways out. */
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { useCall } from "./callDirector";
import type { Desk } from "../state/tableState";
import { knownAlready } from "../joining/Joining";
import { Page } from "../Page";
import type { Screen } from "../state/savedPlace";
import { sync } from "../state/sync";

function Option({ text, help, choose }: { text: string; help?: string; choose: () => void }) {
  return (
    <button class="option" onClick={choose}>
      <b>{text}</b>
      {help && <span class="quiet">{help}</span>}
    </button>
  );
}

export function Menu({ desk }: { desk: Desk }) {
  const call = useCall(desk, desk.home);
  const { seated, isTablet, round } = desk;
  const earlier = seated.rounds[round.round - 2];
  const to = (screen: Screen, text: string) => (
    <Option text={text} choose={() => desk.go(screen)} />
  );
  const mayScore = seated.trust !== "waiting";
  const inPlay = seated.has_movement && mayScore;
  return (
    <Page desk={desk} title={words.menu} foot={<button onClick={desk.home}>{words.back}</button>}>
      <Option text={call.calling ? words.stopCalling : words.call} choose={call.toggle} />
      {call.failure}
      {inPlay && to({ name: "correct" }, words.request.correct)}
      {inPlay && to({ name: "no time" }, words.request["no time"])}
      {inPlay && !isTablet && to({ name: "played" }, words.boardsPlayed)}
      {seated.has_movement && !isTablet && to({ name: "rounds" }, words.allMoves)}
      {mayScore && to({ name: "names" }, words.changeNames)}
      {mayScore && desk.live.phones.length > 0 && to({ name: "phones" }, words.phonesHere)}
      {isTablet && earlier && (
        <Option text={words.backToRound(earlier.round)} choose={() => desk.startRound(earlier)} />
      )}
      {isTablet && to({ name: "leave" }, words.isOwnPhone)}
      {to({ name: "leave" }, isTablet ? words.leaveTable(round.table) : words.wrongPlayer)}
    </Page>
  );
}

/** Each way out takes this second tap, since it may need the card or the director to get back. */
export function Leave({ desk }: { desk: Desk }) {
  const attempt = useAttempt();
  const { round, isTablet } = desk;
  const { table, boards } = round;
  const leave = (how: Partial<Api["Leaving"]>) => () =>
    attempt.run(() => post("/table/leave", { session: desk.session, ...how }).then(sync));
  const named = desk.sides().some((id) => desk.pair(id)?.names.some(Boolean));
  const beforePlay = round.round <= 1 && desk.outstanding(round).length === boards.length;
  const withNames =
    (isTablet ? named && beforePlay : !desk.earned.length) && desk.seated.trust !== "waiting";
  const [forget, clear] = [leave({ forget: true }), leave({ clear_names: true })];
  const becomePhone = () => {
    knownAlready({ kind: "player", table });
    forget();
  };
  const stay = <button onClick={desk.home}>{words.stay}</button>;
  return (
    <Page desk={desk} title={isTablet ? words.giveUpTitle(table) : words.whatIsWrong} foot={stay}>
      <ProblemNotice problem={attempt.problem} />
      {isTablet && <Option text={words.giveUp(table)} help={words.leaveHelp} choose={leave({})} />}
      {withNames && (
        <Option
          text={isTablet ? words.leaveWithNames(table) : words.wrongSeat}
          help={words.leaveWithNamesHelp}
          choose={clear}
        />
      )}
      {isTablet ? (
        <Option text={words.isOwnPhone} help={words.deviceHelp.player} choose={becomePhone} />
      ) : (
        <Option
          text={words.notMe(desk.view.device?.owner?.name ?? "")}
          help={words.notMeHelp}
          choose={forget}
        />
      )}
      {!isTablet && !withNames && <p>{words.askDirectorForSeat}</p>}
    </Page>
  );
}
