/** The other players' phones at a table: accepting them, and removing one. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";
import { sync } from "../state/sync";

function useAnswer(desk: Desk, { id }: Api["OtherPhone"]) {
  const attempt = useAttempt();
  const answer = (accept: boolean) => () =>
    attempt.run(() =>
      post("/table/phones", { session: desk.session, phone: id, accept }).then(sync),
    );
  return { answer, problem: <ProblemNotice problem={attempt.problem} /> };
}

interface PhoneProps {
  desk: Desk;
  phone: Api["OtherPhone"];
}

/** "No" only puts the question away. The phone is then shown nothing, but can still score. */
function Newcomer({ desk, phone }: PhoneProps) {
  const { answer, problem } = useAnswer(desk, phone);
  return (
    <div class="card stack" role="group" aria-label={words.phoneOf(phone.name)}>
      <p>{words.isAtTable(phone.name)}</p>
      <div class="buttons">
        <button onClick={answer(true)}>{words.yes}</button>
        <button onClick={() => desk.heed(question(desk, phone))}>{words.no}</button>
      </div>
      {problem}
    </div>
  );
}

const question = (desk: Desk, { id }: Api["OtherPhone"]) => `phone ${id} ${desk.round.round}`;

/** The phones that have come to this table, and that nobody has yet vouched for. */
function newcomers(desk: Desk): Api["OtherPhone"][] {
  const phones = desk.seated.trust === "waiting" ? [] : desk.live.phones;
  return phones.filter((each) => each.arrived && each.trust !== "vouched");
}

export function Newcomers({ desk }: { desk: Desk }) {
  const unanswered = newcomers(desk).filter((each) => !desk.hasHeeded(question(desk, each)));
  return (
    <>
      {unanswered.map((each) => (
        <Newcomer key={each.id} desk={desk} phone={each} />
      ))}
    </>
  );
}

/** While the other side's confirmation is awaited: accepting their phone shows them the entry. */
export function LetThemConfirm({ desk }: { desk: Desk }) {
  const { own, ew } = desk.round;
  const phone = newcomers(desk).find((each) => (own ? each.pair !== own : each.pair === ew));
  return phone ? <Invitation desk={desk} phone={phone} /> : null;
}

function Invitation({ desk, phone }: PhoneProps) {
  const { answer, problem } = useAnswer(desk, phone);
  return (
    <>
      <button class="link" onClick={answer(true)}>
        {words.useTheirPhone(phone.name)}
      </button>
      {problem}
    </>
  );
}

function Listed({ desk, phone }: PhoneProps) {
  const { answer, problem } = useAnswer(desk, phone);
  const [removing, setRemoving] = useState(false);
  const isNew = phone.trust !== "vouched";
  return (
    <div class="card stack" role="group" aria-label={words.phoneOf(phone.name)}>
      <p>
        <b>{words.phoneOf(phone.name)}</b>
        {removing ? ` ${words.willBeRemoved}` : isNew && ` ${words.notAccepted}`}
      </p>
      {removing ? (
        <div class="buttons">
          <button onClick={answer(false)}>{words.reallyRemove}</button>
          <button onClick={() => setRemoving(false)}>{words.cancel}</button>
        </div>
      ) : (
        <div class="buttons">
          {isNew && <button onClick={answer(true)}>{words.acceptPhone}</button>}
          <button onClick={() => setRemoving(true)}>{words.removePhone}</button>
        </div>
      )}
      {problem}
    </div>
  );
}

/** Why a player's phone is shown no results yet. */
export function Unvouched({ desk }: { desk: Desk }) {
  const missedOne = desk.round.boards.some((each) => each.done && !each.barred);
  const waits = !desk.isTablet && desk.seated.trust === "seated" && missedOne;
  return waits ? <p class="quiet">{words.notYetAccepted}</p> : null;
}

export function Phones({ desk }: { desk: Desk }) {
  const { phones } = desk.live;
  return (
    <Page
      desk={desk}
      title={words.phonesHere}
      foot={<button onClick={desk.home}>{words.back}</button>}
    >
      {!phones.length && <p>{words.noOtherPhones}</p>}
      {phones.map((each) => (
        <Listed key={each.id} desk={desk} phone={each} />
      ))}
    </Page>
  );
}
