/** After a board: the other tables' results, and how the two pairs stand. */
import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Api, withQuery } from "../../shared/api";
import { OutcomeMark } from "../../shared/Contract";
import { Figure } from "../../shared/Figure";
import { ProblemNotice } from "../../shared/Form";
import { useFetched } from "../../shared/requests";
import { merit } from "../../shared/scores";
import { words } from "../../shared/words";
import { RoundsResults } from "../round/Boards";
import type { Desk } from "../state/tableState";
import { Page } from "../Page";
import { Asked } from "../round/DirectorRequests";
import { Scorecards } from "./Results";
import { isGivingWay, link } from "../state/sync";
import { useWorking } from "./Explanations";

interface Props {
  desk: Desk;
  round: Api["RoundView"];
  due: Api["DueBoard"];
}

export function Traveller({ desk, round, due }: Props) {
  const [working, ask] = useWorking();
  const { board } = due;
  const after = desk.after(board);
  if (working && after) return <>{working}</>;
  const next = (
    <button class="primary" onClick={round.round === desk.round.round ? desk.carryOn : desk.home}>
      {words.next}
    </button>
  );
  const frame = { desk, round, board: due, foot: [null, next] };
  const help = link.awaitsRestore ? words.keptForRestore : words.keptHelp;
  const notSent = !link.online && (
    <p class="notice" role="status">
      <b>{words.notSent}.</b> {isGivingWay() && !due.done ? words.keptWhileFull : help}
    </p>
  );
  if (desk.hasAsked(round, due)) {
    return (
      <Page {...frame} title={due.asked ? words.asked(board) : words.asking(board)}>
        {!due.asked && notSent}
        <Asked desk={desk} round={round} due={due} />
      </Page>
    );
  }
  if (desk.status(round, due) === "unsent" || !due.done) {
    return (
      <Page {...frame} title={link.online ? words.sending : words.kept(board)}>
        {notSent}
      </Page>
    );
  }
  if (due.barred)
    return (
      <Page {...frame} title={words.doNotPlay([board])}>
        <p>{words.entryNotUsed}</p>
      </Page>
    );
  if (due.referred) return <Page {...frame} title={words.referred(board)} />;
  const title = due.declined ? words.declined(board) : `✓ ${words.saved(board)}`;
  if (!after) {
    return (
      <Page {...frame} title={title}>
        {desk.view.settings.traveller && <p class="quiet">{whyNotShown(desk, round)}</p>}
      </Page>
    );
  }
  const to = (name: "hands" | "cards" | "auction", label: string, look?: string) => (
    <button class={look} onClick={() => desk.go({ name, round: round.round, board })}>
      {label}
    </button>
  );
  const differs = desk.screen.name === "traveller" && desk.screen.differs;
  const isNow = round.round === desk.round.round;
  const sent = desk.live.travellers.find((each) => each.board === board);
  const shown = { desk, round, explain: (pair: string) => ask({ pair, board }) };
  return (
    <Page {...frame} title={title} foot={[after.diagram && to("hands", words.seeHands), next]}>
      {differs && (
        <p class="notice" role="alert">
          {words.notAsKeyed}
        </p>
      )}
      {(differs || !after.traveller) && (
        <p class="card line">
          <span class="quiet">{words.entered}</span>
          <b>
            <OutcomeMark outcome={after.entered} />
          </b>
        </p>
      )}
      {after.traveller && !sent ? (
        <Earlier {...shown} board={board} />
      ) : (
        <Compared {...shown} lines={sent?.lines} />
      )}
      {after.held && desk.view.settings.traveller && !desk.seated.team && (
        <p class="quiet">{words.held}</p>
      )}
      {after.enter_auction && to("auction", words.enterAuction(after.has_auction), "wide")}
      {after.enter_deal && to("cards", words.enterCards, "wide")}
      {isNow && <RoundsResults desk={desk} but={board} />}
      {isNow && desk.isTablet && <Scorecards desk={desk} ask={ask} />}
    </Page>
  );
}

function whyNotShown(desk: Desk, round: Api["RoundView"]): string {
  if (desk.hasForgotten || (desk.isTablet && round.round !== desk.seated.round))
    return words.roundPassed;
  return desk.seated.trust === "seated" && !desk.isTablet ? words.notYetAccepted : words.notHere;
}

interface ComparedProps {
  desk: Desk;
  round: Api["RoundView"];
  lines?: Api["TravellerLine"][];
  explain: (pair: string) => void;
}

function Compared({ desk, round, lines, explain }: ComparedProps) {
  const compared = (lines?.length ?? 0) > 1;
  return (
    <>
      <Standing {...{ desk, round, compared }} own={lines?.find((line) => line.own)} />
      {lines && <Lines desk={desk} lines={lines} explain={explain} />}
      {lines && <p class="quiet">{compared ? words.tapToExplain : words.firstToPlay}</p>}
    </>
  );
}

/** The traveller of an earlier round, which a player's phone fetches when it is wanted. */
function Earlier({ board, ...shown }: ComparedProps & { board: number }) {
  const { session, view } = shown.desk;
  const path = withQuery("/table/traveller", { session, board });
  const { value, problem, reload } = useFetched<Api["TravellerView"]>(path);
  useEffect(() => void reload(), [reload, view]);
  return value ? <Compared {...shown} lines={value.lines} /> : <ProblemNotice problem={problem} />;
}

/** Every board that a player's phone has earned, the latest first. */
export function Played({ desk }: { desk: Desk }) {
  const back = <button onClick={desk.home}>{words.back}</button>;
  return (
    <Page desk={desk} title={words.boardsPlayed} foot={back}>
      {!desk.earned.length && <p>{words.nonePlayed}</p>}
      {[...desk.earned].reverse().map(({ board, round, entered }) => (
        <button
          key={board}
          class="option line"
          onClick={() => desk.go({ name: "traveller", round, board })}
        >
          <span class="quiet">{words.board(board)}</span>
          <b>
            <OutcomeMark outcome={entered} />
          </b>
        </button>
      ))}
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
  round: Api["RoundView"];
  own?: Api["TravellerLine"];
  compared: boolean;
}

function Standing({ desk, round, own, compared }: StandingProps) {
  const totals = round.round === desk.round.round ? desk.live.so_far : [];
  const soFar = desk.sides(round).map((id) => totals.find((each) => each.pair === id));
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
