/** Asks which mishap has happened and at which table, then shows that mishap's questions. */
import type { ComponentChildren, ComponentType } from "preact";
import { t } from "../../../shared/language/translate";
import { Select } from "../../core/Controls";
import { DraftPart, useDraft } from "../../core/drafts";
import { Heading, Subheading } from "../../core/Heading";
import { Fetch } from "../../core/live";
import { keysOf } from "../../core/wording/phrases";
import type { Route } from "../../core/route";
import { Opponents } from "../ResultLine";
import { CorrectionNote } from "../CorrectionNote";
import { roundName, type SessionProps, roundInPlay } from "../../sessions/currentSession";
import { LostBoards, PostponedBoards, SeenEarly } from "./UnplayableBoards";
import { Substitute, SwappedNames } from "./WrongNames";
import type { TableMishapProps } from "./questions";
import { WrongDirection, WrongBoard, WrongDeclarer } from "./EntryErrors";
import { WrongPairs, WrongSet } from "./WrongPairs";

const TABLE_MISHAPS = {
  wrong_board: [t("A result was entered on the wrong board"), WrongBoard],
  wrong_declarer: [t("The wrong declarer was entered"), WrongDeclarer],
  turned: [t("Pairs sat the wrong way round, or forgot the arrow switch"), WrongDirection],
  lost: [t("There was no time to play a board"), LostBoards],
  put_off: [t("A board will be played later"), PostponedBoards],
  seen_early: [t("A table saw a traveller too early"), SeenEarly],
  wrong_pairs: [t("The wrong pairs played a board"), WrongPairs],
  wrong_set: [t("A table played a whole wrong set"), WrongSet],
} as const;
const PLAYER_MISHAPS = {
  substitute: [t("A substitute is playing"), Substitute],
  swapped: [t("Two pairs’ names are swapped"), SwappedNames],
} as const;

const ONLY_DURING_PLAY: (keyof typeof TABLE_MISHAPS)[] = ["put_off", "seen_early"];

/** The route is the kind of mishap, then its round, table and board, as far as they are known. */
export function Mishap({ session, route: [kind, ...place] }: SessionProps & { route: Route }) {
  const where = place.filter(Boolean).map(Number);
  const [round, table, board] = where;
  const atTable = keysOf(TABLE_MISHAPS).find((each) => each === kind);
  const ofPlayers = keysOf(PLAYER_MISHAPS).find((each) => each === kind);
  const menu: [string, string] = [session.link("mishap", "any", ...where), t("Mishaps")];
  const frame = (title: string, back: [string, string], body: ComponentChildren) => (
    <div class={atTable || ofPlayers ? "mishap medium stack" : "stack"}>
      <Heading back={back}>{title}</Heading>
      <CorrectionNote session={session} />
      {body}
    </div>
  );
  if (atTable) {
    const [title, Questions] = TABLE_MISHAPS[atTable];
    return frame(title, menu, <TableAndRound {...{ session, round, table, board, Questions }} />);
  }
  if (ofPlayers) {
    const [title, Questions] = PLAYER_MISHAPS[ofPlayers];
    return frame(title, menu, <Questions session={session} />);
  }
  const possible = keysOf(TABLE_MISHAPS).filter(
    (each) =>
      !session.kind.impossibleMishaps.some((impossible) => impossible === each) &&
      !(session.closed && ONLY_DURING_PLAY.includes(each)),
  );
  const link = (name: string, title: string) => (
    <a key={name} href={session.link("mishap", name, ...where)}>
      <span>{title}</span>
    </a>
  );
  return frame(
    table ? t("What went wrong at table {table}?", { table }) : t("What went wrong?"),
    round && table
      ? [
          session.link("room", round, table),
          t("Table {table}, round {round}", { table, round: roundName(session, round, table) }),
        ]
      : [session.link("room"), t("Room")],
    <>
      <p class="quiet">
        {t("You will see what each change does before it is made, and can undo it.")}
      </p>
      <div class="columns">
        {session.cells.length > 0 && (
          <div class="list">
            <Subheading>{t("Boards and results")}</Subheading>
            {possible.map((each) => link(each, TABLE_MISHAPS[each][0]))}
          </div>
        )}
        <div class="list">
          <Subheading>{t("Players")}</Subheading>
          {keysOf(PLAYER_MISHAPS).map((each) => link(each, PLAYER_MISHAPS[each][0]))}
        </div>
      </div>
    </>,
  );
}

interface TableAndRoundProps extends SessionProps {
  round?: number;
  table?: number;
  board?: number;
  Questions: ComponentType<TableMishapProps>;
}

function TableAndRound({ session, Questions, ...given }: TableAndRoundProps) {
  const cells = session.cells.filter((cell) => cell.due);
  const [at, setAt] = useDraft(
    "at",
    given.round && given.table ? { round: given.round, table: given.table } : undefined,
  );
  const tables = [...new Set(cells.map((cell) => cell.table))].sort((a, b) => a - b);
  const moved = at?.round !== given.round || at?.table !== given.table;
  return (
    <>
      <div class="pair-of-fields">
        <Select
          label={t("Table")}
          options={at ? tables : [undefined, ...tables]}
          value={at?.table}
          onChoose={(table) => table && setAt({ table, round: roundInPlay(session, table) })}
          show={(table) => table ?? t("Choose")}
        />
        {at && (
          <Select
            label={t("Round")}
            options={cells.filter((cell) => cell.table === at.table).map((cell) => cell.round)}
            value={at.round}
            onChoose={(round) => setAt({ ...at, round })}
            show={(round) => roundName(session, round, at.table)}
          />
        )}
      </div>
      {at && (
        <Fetch url={session.api.url("/plays", at)}>
          {(plays) =>
            plays[0] ? (
              <>
                <Opponents session={session} play={plays[0]} />
                <DraftPart
                  key={`${at.round}/${at.table}`}
                  name={`round ${at.round}, table ${at.table}`}
                >
                  <Questions {...{ session, at, plays, board: moved ? undefined : given.board }} />
                </DraftPart>
              </>
            ) : (
              <p class="notice">{t("That table has no boards left in that round.")}</p>
            )
          }
        </Fetch>
      )}
    </>
  );
}
