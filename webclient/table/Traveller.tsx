/** After a board: the other tables' results, and how the two pairs stand. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../shared/api";
import { OutcomeMark } from "../shared/Contract";
import { signed } from "../shared/scores";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Page } from "./Page";
import { link } from "./sync";

interface Props {
  desk: Desk;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

export function Traveller({ desk, round, due }: Props) {
  const frame = {
    desk,
    round: round.round,
    board: due,
    foot: (
      <button class="primary" onClick={desk.home}>
        {words.next}
      </button>
    ),
  };
  if (desk.status(round, due) === "unsent" || !due.done) {
    return (
      <Page {...frame} title={link.online ? words.sending : words.kept(due.board)}>
        {!link.online && (
          <p class="notice" role="status">
            <b>{words.notSent}.</b> {words.keptHelp}
          </p>
        )}
      </Page>
    );
  }
  const title = `✓ ${words.saved(due.board)}`;
  if (round.round !== desk.seated.round) {
    return (
      <Page {...frame} title={title}>
        {desk.view.settings.traveller && <p class="quiet">{words.roundPassed}</p>}
      </Page>
    );
  }
  const lines = desk.seated.travellers.find((each) => each.board === due.board)?.lines;
  return (
    <Page {...frame} title={title}>
      <Standing
        desk={desk}
        own={lines?.find((line) => line.own)}
        compared={(lines?.length ?? 0) > 1}
      />
      {lines && <Lines lines={lines} />}
      {lines?.length === 1 && <p class="quiet">{words.firstToPlay}</p>}
    </Page>
  );
}

function Lines({ lines }: { lines: Api["TravellerLine"][] }) {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => table.current?.querySelector(".own")?.scrollIntoView(false), []);
  return (
    <table class="traveller" ref={table}>
      <thead>
        <tr>
          <th>{words.nsHeading}</th>
          <th>{words.ewHeading}</th>
          <th>{words.contract}</th>
          <th class="number">{words.score}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.ns} class={line.own ? "own" : ""} aria-current={line.own}>
            <td>{line.ns}</td>
            <td>{line.ew}</td>
            <td colSpan={line.score === null ? 2 : 1}>
              <OutcomeMark outcome={line.outcome} />
            </td>
            {line.score !== null && <td class="number">{signed(line.score)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface StandingProps {
  desk: Desk;
  own?: Api["TravellerLine"];
  compared: boolean;
}

function Standing({ desk, own, compared }: StandingProps) {
  const { ns, ew } = desk.seated.rounds[desk.seated.round - 1] as Api["RoundView"];
  const soFar = [ns, ew].map((id) => desk.seated.so_far.find((each) => each.pair === id));
  const onBoard = compared && own ? [own.ns_percent, own.ew_percent] : undefined;
  if (!onBoard && !soFar.some(Boolean)) return null;
  return (
    <table class="standing">
      <thead>
        <tr>
          <td />
          <th class="number">{words.sideShort.NS}</th>
          <th class="number">{words.sideShort.EW}</th>
        </tr>
      </thead>
      <tbody>
        <Figures label={words.thisBoard} figures={onBoard?.map((each) => percent(each, 0))} />
        <Figures label={words.soFar} figures={soFar.map((each) => percent(each?.percent, 1))} />
        <Figures
          label={words.placeHeading}
          figures={soFar.map((each) => (each?.place ? words.place(each.place, each.tied) : ""))}
        />
      </tbody>
    </table>
  );
}

function Figures({ label, figures }: { label: string; figures?: string[] }) {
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

function percent(figure: number | null | undefined, places: number): string {
  return figure == null ? "" : `${figure.toFixed(places)}%`;
}
