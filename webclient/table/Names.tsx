/** Naming the four players. */
import { useState } from "preact/hooks";
import { type Api, post } from "../shared/api";
import { SEATS } from "../shared/Contract";
import { Field, ProblemNotice } from "../shared/Form";
import { PlayerPicker } from "../shared/PlayerPicker";
import { useAttempt } from "../shared/requests";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Page } from "./Page";
import { link, sync } from "./sync";

function occupant(desk: Desk, seat: Api["Seat"]) {
  const pair = desk.pair(desk.sides["NS".includes(seat) ? 0 : 1] ?? null);
  const slot = "NE".includes(seat) ? 0 : 1;
  return pair && { pair: pair.id, slot, name: pair.names[slot] };
}

export function Names({ desk }: { desk: Desk }) {
  const seats = SEATS.filter((seat) => occupant(desk, seat));
  const complete = seats.every((seat) => occupant(desk, seat)?.name);
  const team = desk.gathering && desk.seated.team;
  const given = desk.pair(desk.round.ns)?.name ?? "";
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
