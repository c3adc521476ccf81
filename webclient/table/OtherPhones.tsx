/** Sharing a table with other players' phones: accepting them, and agreeing on a result. */
import { type Api, post } from "../shared/api";
import { ContractMark } from "../shared/Contract";
import { ProblemNotice } from "../shared/Form";
import { useAttempt } from "../shared/requests";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Page } from "./Page";
import { Score, Summary } from "./Summary";
import { sync } from "./sync";

function Phone({ desk, phone }: { desk: Desk; phone: Api["OtherPhone"] }) {
  const attempt = useAttempt();
  const answer = (accept: boolean) => () =>
    attempt.run(() =>
      post("/table/phones", { session: desk.session, phone: phone.id, accept }).then(sync),
    );
  const isNew = phone.trust !== "vouched";
  return (
    <div class="card stack" role="group" aria-label={words.phoneOf(phone.name)}>
      <p>{isNew ? words.isAtTable(phone.name) : words.phoneOf(phone.name)}</p>
      <div class="buttons">
        {isNew && <button onClick={answer(true)}>{words.acceptPhone}</button>}
        <button onClick={answer(false)}>{isNew ? words.refusePhone : words.removePhone}</button>
      </div>
      <ProblemNotice problem={attempt.problem} />
    </div>
  );
}

/** The phones that have joined for this table, and that nobody has yet vouched for. */
export function Newcomers({ desk }: { desk: Desk }) {
  const phones = desk.seated.trust === "waiting" ? [] : desk.live.phones;
  return (
    <>
      {phones.map(
        (each) => each.trust !== "vouched" && <Phone key={each.id} {...{ desk, phone: each }} />,
      )}
    </>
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
        <Phone key={each.id} desk={desk} phone={each} />
      ))}
    </Page>
  );
}

interface Offer {
  id: string;
  due: Api["DueBoard"];
  outcome: Api["ResultEntry"]["outcome"];
}

/** An entry that the other side has confirmed on its own device, and that awaits this side. */
export function offerToConfirm(desk: Desk): Offer | undefined {
  for (const { board, outcome } of desk.live.to_confirm) {
    const due = desk.outstanding(desk.round).find((each) => each.board === board);
    const id = `offer ${board} ${JSON.stringify(outcome)}`;
    if (due && outcome.kind !== "points" && !desk.hasHeeded(id)) return { id, due, outcome };
  }
}

export function ToConfirm({ desk, id, due, outcome }: Offer & { desk: Desk }) {
  const { round } = desk;
  const seat = words.confirmer[desk.ownSide(round)];
  const foot = [
    <button onClick={() => desk.heed(id)}>{words.notRight}</button>,
    <button class="primary" onClick={() => desk.send(round, due, outcome)}>
      {words.confirms(seat)}
    </button>,
  ];
  return (
    <Page desk={desk} board={due} keypad patient title={words.check(seat)} foot={foot}>
      <Summary due={due} outcome={outcome} asksLead={desk.view.settings.lead !== "off"} />
    </Page>
  );
}

export function Dispute({ desk, dispute }: { desk: Desk; dispute: Api["DisputeView"] }) {
  const attempt = useAttempt();
  const due = desk.round.boards.find((each) => each.board === dispute.board);
  const choose = (choice: Api["Choice"]) => () =>
    attempt.run(() =>
      post("/table/dispute", { session: desk.session, dispute: dispute.id, choice }).finally(sync),
    );
  if (!due) return null;
  const option = (which: "first" | "second") => {
    const outcome = dispute[which];
    return (
      <button class="option" onClick={choose(which)}>
        <span class="quiet">
          {dispute.own_is_first === (which === "first") ? words.onThisDevice : words.onOtherDevice}
        </span>
        {outcome.kind === "played" ? (
          <>
            <b>
              <ContractMark contract={outcome.contract} /> {words.by(words.seat[outcome.declarer])},{" "}
              {words.tricks(outcome.tricks)}
            </b>
            <Score due={due} outcome={outcome} />
          </>
        ) : (
          <b>{words.passedOut}</b>
        )}
      </button>
    );
  };
  const foot = <button onClick={choose("director")}>{words.letDirectorDecide}</button>;
  return (
    <Page desk={desk} board={due} patient title={words.whichIsRight} foot={foot}>
      <p class="notice" role="alert">
        {dispute.insists ? words.chooseOnOther : words.twoEntries(due.board)}
      </p>
      {option("first")}
      {option("second")}
      <ProblemNotice problem={attempt.problem} />
    </Page>
  );
}
