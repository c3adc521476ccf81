/** Shows a session's boards. On a laptop they are beside the traveller of the one that is chosen. */
import { Keyboard, Spade } from "lucide-preact";
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { words } from "../../shared/words";
import { Heading } from "../core/Heading";
import { Panes, useRoomForPanes } from "../core/Panes";
import { Empty } from "../core/States";
import type { SessionProps } from "../sessions/currentSession";
import { BoardPage } from "./BoardPage";

type BoardsProps = SessionProps & { board?: number };

const progressInWords = (entered: number, due: number) =>
  !due ? "–" : entered === due ? "✓" : t("{entered} of {due}", { entered, due });

/** Describes a board's tile for a screen reader. */
function tileLabel({
  board,
  entered,
  due,
  fouled,
  hidden,
}: SessionProps["session"]["boards"][number]) {
  // Translators: {progress} is such as "3 of 7", or a tick.
  const results = t("{progress} results", { progress: progressInWords(entered, due) });
  if (hidden) return t("Board {board}: hidden, {results}", { board, results });
  return fouled
    ? t("Board {board}: fouled, {results}", { board, results })
    : labelled(words.board(board), results);
}

export function Boards({ session, board }: BoardsProps) {
  const isWide = useRoomForPanes();
  if (!session.boards.length && !board) return <NoBoards session={session} />;
  const prompt = isWide && (
    <Empty icon={Spade} title={t("Choose a board to see its traveller")}>
      {t("Then choose a line of it, to enter or correct that result.")}
    </Empty>
  );
  return (
    <div class="boards">
      <Panes list={<BoardList session={session} board={board} />}>
        {board ? <BoardPage session={session} board={board} /> : prompt}
      </Panes>
    </div>
  );
}

function NoBoards({ session }: SessionProps) {
  const { drawsRounds, scoresFromPaperAlone } = session.kind;
  const onPaper = scoresFromPaperAlone && (
    <a class="button" href={session.link("paper")}>
      {t("Score from travellers alone")}
    </a>
  );
  return (
    <Empty icon={Spade} title={t("There are no boards yet")} actions={onPaper}>
      {drawsRounds
        ? t("The boards will appear once round 1 is drawn.")
        : t("The boards will appear once a movement is chosen.")}
    </Empty>
  );
}

function BoardList({ session, board: chosen }: BoardsProps) {
  const isWide = useRoomForPanes();
  const advice = session.closed
    ? t("Choose a board to see its traveller, or to correct a score.")
    : t("Choose a board to see its traveller.");
  return (
    <>
      <Heading about={!isWide && advice}>{t("Boards")}</Heading>
      {!session.closed && (
        <div class="list">
          <a href={session.link("paper")}>
            <Keyboard /> <span>{t("Type from travellers")}</span>
          </a>
        </div>
      )}
      <div class="tiles">
        {session.boards.map(({ board, entered, due, fouled, hidden }) => (
          <a
            key={board}
            class={`pace ${hidden ? "hidden-board" : entered && entered === due ? "done" : "waiting"}`}
            href={session.link("boards", board)}
            aria-current={board === chosen ? "true" : undefined}
            aria-label={tileLabel({ board, entered, due, fouled, hidden })}
          >
            <b>{board}</b>{" "}
            {hidden ? t("Hidden") : fouled ? t("Fouled") : progressInWords(entered, due)}
          </a>
        ))}
      </div>
      <div class="list">
        <a href={session.link("hands")}>
          <Spade /> <span>{t("Hand records")}</span>
        </a>
      </div>
    </>
  );
}
