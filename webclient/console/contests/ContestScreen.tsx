/** Shows a teams, Swiss or individual event on the Room tab, and the screens that lead from it. */
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { listed } from "../../shared/words";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { Papers } from "../seating/library/Papers";
import { TableGrid } from "../room/TableGrid";
import { Reopen } from "../sessions/Reopen";
import { type SessionProps, resultCounts, type SectionProps } from "../sessions/currentSession";
import { LateTeam } from "./LateTeam";
import type { ContestProps } from "./contestActions";
import { ChooseContestMovement, ChangeContestSize } from "./ChooseContestMovement";
import { CutShort } from "./CutShort";
import { SwissDraw } from "./SwissDraw";
import { SwissSettings } from "./SwissSettings";

const PAPERS: Record<Api["ContestPaper"], [name: string, about: string]> = {
  plan: ["Director’s plan", "Every round at every table, on A4"],
  table_cards: ["Movement cards", "For the tables, four to an A4 sheet"],
  guide_cards: ["Guide cards", "For those who move to carry"],
  travellers: ["Travellers", "With the numbers filled in"],
  scorecards: ["Scorecards", "One for each pair, to score up from"],
};
const HALF_TIME_TRAVELLERS_HINT = "Several for each board, so that nobody sees a team-mate’s score";

function FetchContest(
  props: SessionProps & { children: (all: ContestProps) => ComponentChildren },
) {
  const { session, children } = props;
  return (
    <Fetch url={session.api.url("/contest")}>{(contest) => children({ session, contest })}</Fetch>
  );
}

/** Asks for the event's movement or Swiss settings, and for its size. */
export function ContestSetUp({ session }: SessionProps) {
  return (
    <FetchContest session={session}>
      {(all) => (
        <div class="stack" key={all.contest.entrants}>
          {all.contest.swiss ? <SwissSettings {...all} /> : <ChooseContestMovement {...all} />}
          <ChangeContestSize {...all} />
        </div>
      )}
    </FetchContest>
  );
}

/** Prompts the director to announce the movement, draw the next round, or finish. */
export function ContestNextStep({ session }: SessionProps) {
  const { entered, due } = resultCounts(session);
  if (session.closed) return null;
  return (
    <FetchContest session={session}>
      {({ contest: { swiss, movement, rounds, most_rounds } }) =>
        movement?.how.length && !entered && rounds === most_rounds ? (
          <section class="card">
            <h2>Tell the room</h2>
            <MovingInstructions movement={movement} />
          </section>
        ) : swiss && rounds < swiss.rounds ? (
          <div class="buttons">
            <a
              class={entered === due ? "button primary" : "button"}
              href={session.link("contest", "draw")}
            >
              Draw round {rounds + 1}
            </a>
          </div>
        ) : (
          entered === due && (
            <p class="notice good">
              Every result is in. <a href={session.link("finish")}>Finish the session</a>.
            </p>
          )
        )
      }
    </FetchContest>
  );
}

export function ContestTables({ session, section }: SectionProps) {
  if (!section.rounds) return <p class="card">It was imported, so it has no movement.</p>;
  return (
    <>
      {!session.closed && (
        <div class="buttons">
          <a class="button" href={session.link("mishap")}>
            Mishap at a table
          </a>
          {session.kind.hasAbsenceScreen && (
            <a class="button" href={session.link("contest", "absence")}>
              Late {session.kind.noun}, or one leaving
            </a>
          )}
        </div>
      )}
      <TableGrid session={session} section={section} />
    </>
  );
}

/** Sums up the movement or the draw, beside the Room tab's grid of tables. */
export function ContestCard({ session }: SessionProps) {
  const begun = resultCounts(session).entered > 0;
  const link = (screen: string, text: string) => (
    <a href={session.link("contest", screen)}>
      <span>{text}</span>
    </a>
  );
  return (
    <FetchContest session={session}>
      {({ contest: { movement, swiss, rounds } }) => (
        <section class="card stack">
          <div>
            <h2>{movement?.name ?? `Round ${rounds} of ${swiss?.rounds} is drawn`}</h2>
            <p class="quiet">{movement?.summary ?? `${swiss?.boards_per_round} boards a round`}</p>
          </div>
          <div class="list">
            {link("plan", swiss ? "Who is where" : "Room plan and printing")}
            {!session.closed && swiss && link("swiss", "Change the Swiss")}
            {!session.closed && movement && link("stop", "Play fewer rounds")}
            {!session.closed && movement && !begun && link("movement", "Change the movement")}
          </div>
        </section>
      )}
    </FetchContest>
  );
}

function MovingInstructions({ movement }: { movement: Api["ContestMovementOffer"] }) {
  return (
    <ul class="notes">
      {movement.how.map((each) => (
        <li key={each}>{each}</li>
      ))}
    </ul>
  );
}

function SeatingTable({ caption, seating }: { caption: string; seating: Api["TableSeating"][] }) {
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th>Table</th>
          <th>N–S</th>
          <th>E–W</th>
          <th>Boards</th>
        </tr>
      </thead>
      <tbody>
        {seating.map(({ table, ns, ew, boards }) => (
          <tr key={table}>
            <th>{table}</th>
            <td>{ns}</td>
            <td>{ew}</td>
            <td>{boards}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ContestPlan({ session, contest }: ContestProps) {
  const { movement, seating, second_half, papers, stanzas, rounds, most_rounds } = contest;
  const { hasStanzas } = session.kind;
  const offered: Partial<typeof PAPERS> = {};
  for (const each of papers) offered[each] = PAPERS[each];
  if (hasStanzas && offered.travellers)
    offered.travellers = ["Half-time travellers", HALF_TIME_TRAVELLERS_HINT];
  if (session.kind.changesPartners) {
    offered.guide_cards &&= ["Guide cards", "One for each player, with their seats and partners"];
    offered.scorecards &&= ["Scorecards", "One for each player, to score up from"];
  }
  return (
    <div class="columns even">
      <div class="stack">
        <SeatingTable caption={`Round ${movement ? 1 : rounds}`} seating={seating} />
        {second_half.length > 0 && (
          <SeatingTable
            caption={`Round ${rounds}b: the triangle’s second half`}
            seating={second_half}
          />
        )}
      </div>
      <div class="stack">
        {movement && <p>{[`${movement.summary}.`, ...movement.remarks].join(" ")}</p>}
        {movement && rounds === most_rounds && <MovingInstructions movement={movement} />}
        {movement && hasStanzas && stanzas.length > 1 && (
          <p>Stanzas begin with rounds {listed(stanzas)}.</p>
        )}
        {papers.length > 0 && (
          <Papers
            papers={offered}
            pdfUrl={(paper) => session.api.url("/contest/papers/{paper}.pdf", { paper })}
            sendToStick={() => session.api.postSlowly("/contest/papers/stick")}
          />
        )}
      </div>
    </div>
  );
}

export function ContestScreen({ session, screen }: SessionProps & { screen?: string }) {
  const back: [string, string] = [session.link("room"), "Room"];
  const frame = (title: string, body: ComponentChildren) => (
    <div class="medium stack">
      <Heading back={back}>{title}</Heading>
      {session.closed ? <Reopen session={session} /> : body}
    </div>
  );
  return (
    <FetchContest session={session}>
      {(all) => {
        const { movement, rounds } = all.contest;
        switch (screen) {
          case "draw":
            return frame(`The draw for round ${rounds + 1}`, <SwissDraw key={rounds} {...all} />);
          case "swiss":
            return frame("Change the Swiss", <SwissSettings {...all} />);
          case "stop":
            return frame("Play fewer rounds", <CutShort {...all} />);
          case "absence":
            return frame(`A ${session.kind.noun} is late, or leaving`, <LateTeam {...all} />);
          case "movement":
            return frame("Change the movement", <ContestSetUp session={session} />);
        }
        return (
          <>
            <Heading back={back}>
              {session.kind.drawsRounds ? "Who is where" : (movement?.name ?? "No movement yet")}
            </Heading>
            <ContestPlan {...all} />
          </>
        );
      }}
    </FetchContest>
  );
}
