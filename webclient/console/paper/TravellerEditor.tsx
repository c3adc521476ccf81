/** The traveller editor: one box to type in, this board's lines, and the grid of boards. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ProblemNotice } from "../../shared/Form";
import { numbered, words } from "../../shared/words";
import { useStored } from "../../shared/storage";
import { useLive } from "../core/live";
import { go } from "../core/route";
import { Reopen } from "../sessions/Reopen";
import type { SectionProps } from "../sessions/currentSession";
import { buzz } from "../../shared/sound";
import { BoardGrid } from "./BoardGrid";
import { Held } from "./HeldLines";
import { Help } from "./Help";
import { LineBox } from "./LineBox";
import { type Outbox, outboxFor } from "./outbox";
import { boardOf, type Sheet } from "./rows";
import { Traveller } from "./Traveller";
import { Typist } from "./typist";

interface Props extends SectionProps {
  board: number;
}

export function Editor(props: Props) {
  const outbox = outboxFor(props.session.path, props.section.label);
  const { value: sheet, problem, reload } = useLive<Sheet>(outbox.path);
  useEffect(() => {
    outbox.reloadEditor = reload;
    outbox.onHeld = buzz;
    void outbox.send();
    return () => (outbox.reloadEditor = undefined);
  }, [outbox, reload]);
  useLayoutEffect(() => sheet && outbox.noteHeld(sheet.held), [outbox, sheet]);
  if (sheet) return <Typing {...props} sheet={sheet} outbox={outbox} />;
  return problem ? <ProblemNotice problem={problem} /> : <p class="quiet loading">Loading…</p>;
}

function Typing({
  session,
  section,
  board,
  sheet,
  outbox,
}: Props & { sheet: Sheet; outbox: Outbox }) {
  useStored();
  const [typist] = useState(() => new Typist(sheet, outbox, board));
  const link = (screen: string | number) => session.link("paper", section.label, screen);
  typist.sheet = sheet;
  typist.onMistake = buzz;
  typist.leaveFor = (screen) => go(session.link(screen === "names" ? "seating" : screen));
  const here = link(typist.board);
  useLayoutEffect(() => history.replaceState(null, "", here), [here]);
  const shown = boardOf(sheet, typist.board);
  return (
    <div class="columns paper">
      <div class="stack">
        <h2 aria-live="polite">
          {words.board(typist.board)}{" "}
          {shown && (
            <span class="quiet">
              {words.dealer(words.seat[shown.dealer])} · {words.vulnerable[shown.vulnerable]}
            </span>
          )}
        </h2>
        {session.closed ? <Reopen session={session} /> : <LineBox typist={typist} />}
        <Held typist={typist} closed={session.closed} />
        {shown?.hidden && (
          <p class="notice">You have yet to play this board, so its results are hidden.</p>
        )}
        <Traveller typist={typist} closed={session.closed} />
        {shown && shown.lacking.length > 0 && (
          <p>
            <b>No line yet for {numbered("pair", shown.lacking)}</b>, who played the rest of this
            set.
          </p>
        )}
        {sheet.winners && <p class="quiet">{sheet.winners}</p>}
      </div>
      <div class="stack">
        <BoardGrid typist={typist} planned={section.rounds > 0} typing={!session.closed} />
        {!session.closed && (
          <>
            <p class="links">
              <a href={session.link("seating")}>Type the names</a>
              <a href={link("options")}>Typing options</a>
              {session.rules.contest === "pairs" && !section.movement && (
                <a href={link("pairs")}>Change the pairs or boards</a>
              )}
            </p>
            <Help sheet={sheet} />
          </>
        )}
      </div>
    </div>
  );
}
