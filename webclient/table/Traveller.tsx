/** After a board: the other tables' results, and how the two pairs stand. */
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../shared/api";
import { OutcomeMark } from "../shared/Contract";
import { Figure } from "../shared/Scorecard";
import { merit } from "../shared/scores";
import { words } from "../shared/words";
import type { Desk } from "./desk";
import { Page } from "./Page";
import { link } from "./sync";
import { useWorking } from "./Working";

interface Props {
  desk: Desk;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

export function Traveller({ desk, round, due }: Props) {
  const [working, ask] = useWorking();
  if (working) return <>{working}</>;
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
  if (due.asked) return <Page {...frame} title={words.asked(due.board)} />;
  const title = `✓ ${words.saved(due.board)}`;
  if (round.round !== desk.seated.round) {
    return (
      <Page {...frame} title={title}>
        {desk.view.settings.traveller && <p class="quiet">{words.roundPassed}</p>}
      </Page>
    );
  }
  const lines = desk.seated.travellers.find((each) => each.board === due.board)?.lines;
  const after = desk.after(due.board);
  const to = (name: "hands" | "cards" | "auction", label: string, look?: string) => (
    <button class={look} onClick={() => desk.go({ name, round: round.round, board: due.board })}>
      {label}
    </button>
  );
  const foot = [after?.diagram && to("hands", words.seeHands), frame.foot];
  return (
    <Page {...frame} title={title} foot={foot}>
      <Standing
        desk={desk}
        own={lines?.find((line) => line.own)}
        compared={(lines?.length ?? 0) > 1}
      />
      {desk.seated.held && <p class="quiet">{words.held}</p>}
      {lines && (
        <Lines desk={desk} lines={lines} explain={(pair) => ask({ pair, board: due.board })} />
      )}
      {lines && <p class="quiet">{lines.length > 1 ? words.tapToExplain : words.firstToPlay}</p>}
      {after?.enter_auction && to("auction", words.enterAuction(after.has_auction), "wide")}
      {after?.enter_deal && to("cards", words.enterCards, "wide")}
    </Page>
  );
}

interface LinesProps {
  desk: Desk;
  lines: Api["TravellerLine"][];
  explain: (pair: string) => void;
}

function Lines({ desk, lines, explain }: LinesProps) {
  const fouled = lines.some((line) => line.group > 1);
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => table.current?.querySelector(".own")?.scrollIntoView(false), []);
  return (
    <table class="traveller" ref={table}>
      <thead>
        <tr>
          <th>{words.nsHeading}</th>
          <th>{words.ewHeading}</th>
          <th>{words.contract}</th>
          <th class="number">
            {words.score} {desk.unit === "imps" && words.andImps}
          </th>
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
              <Figure
                score={line.score}
                worth={lines.length > 1 ? merit(desk.unit, line.ns_figure, line.ns_percent) : ""}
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
  desk: Desk;
  own?: Api["TravellerLine"];
  compared: boolean;
}

function Standing({ desk, own, compared }: StandingProps) {
  const { ns, ew, turned } = desk.seated.rounds[desk.seated.round - 1] as Api["RoundView"];
  const soFar = (turned ? [ew, ns] : [ns, ew]).map((id) =>
    desk.seated.so_far.find((each) => each.pair === id),
  );
  const { unit } = desk;
  const onBoard =
    compared && own
      ? [merit(unit, own.ns_figure, own.ns_percent), merit(unit, own.ew_figure, own.ew_percent)]
      : undefined;
  if (!onBoard && !soFar.some(Boolean)) return null;
  return (
    <table class="standing">
      <thead>
        <tr>
          <td>{unit !== "matchpoints" && words.unit[unit]}</td>
          <th class="number">{words.sideShort.NS}</th>
          <th class="number">{words.sideShort.EW}</th>
        </tr>
      </thead>
      <tbody>
        <Figures label={words.thisBoard} figures={onBoard} />
        <Figures
          label={words.soFar}
          figures={soFar.map((each) => merit(unit, each?.score, each?.percent, 1))}
        />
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
