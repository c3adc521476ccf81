/** Naming the four players. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { SEATS } from "../../shared/Contract";
import { Field, ProblemNotice } from "../../shared/Form";
import { PlayerPicker } from "../../shared/PlayerPicker";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";
import { link, sync } from "../state/sync";

function occupant(desk: Desk, seat: Api["Seat"]) {
  const pair = desk.pair(desk.sides()["NS".includes(seat) ? 0 : 1] ?? null);
  const slot = "NE".includes(seat) ? 0 : 1;
  return pair && { pair: pair.id, slot, name: pair.names[slot] };
}

export function Names({ desk }: { desk: Desk }) {
  // A player who has just joined is asked only for a partner. The opponents may have a phone.
  const { own } = desk.round;
  const ownOnly = !desk.isTablet && desk.screen.name !== "names";
  const asked = (pair?: string) => pair && (!ownOnly || pair === own);
  const seats = SEATS.filter((seat) => asked(occupant(desk, seat)?.pair));
  const complete = seats.every((seat) => occupant(desk, seat)?.name);
  const team = (desk.isTablet ? desk.gathering : desk.round.round === 1) && desk.seated.team;
  const given = desk.pair(desk.round.own ?? desk.round.ns)?.name ?? "";
  const [name, setName] = useState(given);
  const attempt = useAttempt();
  const then = (next: () => void) => () => {
    if (!team || name === given) return next();
    attempt.run(() =>
      post("/table/team", { session: desk.session, team, name }).then(sync).then(next),
    );
  };
  const leave = (
    <button class={complete ? "primary" : ""} onClick={then(desk.leaveNames)}>
      {complete ? words.namesRight : words.namesLater}
    </button>
  );
  return (
    <Page desk={desk} title={words.whoIsHere} foot={leave}>
      {seats.map((seat) => {
        const player = occupant(desk, seat)?.name;
        return (
          <button
            key={seat}
            class="option line"
            onClick={then(() => desk.go({ name: "pick", seat }))}
          >
            <span class="quiet">{words.seat[seat]}</span>
            {player ? <b>{player}</b> : <i>{words.tapToName}</i>}
          </button>
        );
      })}
      {(["NS", "EW"] as const).map((side, index) => {
        const pair = desk.pair(desk.sides()[index] ?? null);
        const swap = () =>
          post("/table/swap", { session: desk.session, pair: pair?.id }).then(sync);
        return (
          asked(pair?.id) &&
          pair?.names.some(Boolean) &&
          desk.view.session?.contest !== "individual" && (
            <button key={side} class="link" onClick={() => attempt.run(swap)}>
              {words.swap[side]}
            </button>
          )
        );
      })}
      {team && <Field label={words.teamName} name="team" value={name} onInput={setName} />}
      <ProblemNotice problem={attempt.problem} />
    </Page>
  );
}

export function PickPlayer({ desk, seat }: { desk: Desk; seat: Api["Seat"] }) {
  const at = occupant(desk, seat);
  if (!at) return <Names desk={desk} />;
  const toList = () => desk.go({ name: "names" });
  const onNamed = async (cleared: boolean) => {
    await sync();
    if (at.pair === desk.round.own && desk.asksNames && !cleared) return desk.leaveNames();
    const next = SEATS.slice(SEATS.indexOf(seat) + 1).find((each) => {
      const other = occupant(desk, each);
      return other && !link.view?.seated?.pairs[other.pair]?.names[other.slot];
    });
    if (next && !cleared) desk.go({ name: "pick", seat: next });
    else toList();
  };
  const back = <button onClick={toList}>{words.back}</button>;
  return (
    <Page desk={desk} title={words.whoIs(words.seat[seat])} foot={back}>
      <PlayerPicker
        path="/table/players"
        seat={{ session: desk.session, pair: at.pair, slot: at.slot }}
        occupied={Boolean(at.name)}
        onNamed={onNamed}
      />
    </Page>
  );
}
