/** Asking for the director, and the rarely needed ways out. */
import { post } from "../shared/api";
import { ProblemNotice } from "../shared/Form";
import { useAttempt } from "../shared/requests";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Page } from "./Page";
import { Call } from "./Requests";
import { sync } from "./sync";

export function Menu({ desk }: { desk: Desk }) {
  const attempt = useAttempt();
  const earlier = desk.round.round - 1;
  const leave = (clear_names: boolean) =>
    attempt.run(() => post("/table/leave", { session: desk.session, clear_names }).then(sync));
  const { ns, ew, boards } = desk.round;
  const named = [ns, ew].some((id) => desk.pair(id)?.names.some(Boolean));
  const beforePlay = earlier < 1 && desk.outstanding(desk.round).length === boards.length;
  return (
    <Page desk={desk} title={words.menu} foot={<button onClick={desk.home}>{words.back}</button>}>
      <Call desk={desk} />
      {desk.seated.has_movement &&
        (["correct", "no time"] as const).map((name) => (
          <button key={name} class="option" onClick={() => desk.go({ name })}>
            <b>{words.request[name]}</b>
          </button>
        ))}
      <button class="option" onClick={() => desk.go({ name: "names" })}>
        <b>{words.changeNames}</b>
      </button>
      {earlier > 0 && (
        <button class="option" onClick={() => desk.startRound(earlier)}>
          <b>{words.backToRound(earlier)}</b>
        </button>
      )}
      <button class="option" onClick={() => leave(false)}>
        <b>{words.leaveTable(desk.seated.table)}</b>
        <span class="quiet">{words.leaveHelp}</span>
      </button>
      {named && beforePlay && (
        <button class="option" onClick={() => leave(true)}>
          <b>{words.leaveWithNames(desk.seated.table)}</b>
          <span class="quiet">{words.leaveWithNamesHelp}</span>
        </button>
      )}
      <ProblemNotice problem={attempt.problem} />
    </Page>
  );
}
