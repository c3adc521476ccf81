/**
 * The screen for typing travellers. It has one text box, this board's lines, and a grid of boards.
 */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { catalogue } from "../../shared/language/catalogue";
import { tRichPlural } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { listed, words } from "../../shared/words";
import { useStored } from "../../shared/storage";
import { useLive } from "../core/live";
import { navigate } from "../core/route";
import { Failed, Loading } from "../core/States";
import { Reopen } from "../sessions/Reopen";
import type { SectionProps } from "../sessions/currentSession";
import { buzz } from "../../shared/sound";
import { BoardGrid } from "./BoardGrid";
import { FirstHeldLine, OtherHeldLines } from "./HeldLines";
import { TypingHelp } from "./TypingHelp";
import { LineBox } from "./LineBox";
import { type Outbox, outboxFor } from "./state/outbox";
import { boardOf, type PaperSheet } from "./state/rows";
import { RetypeQuestion } from "./RetypeQuestion";
import { Traveller } from "./Traveller";
import { TravellerTypist } from "./state/typist";

interface Props extends SectionProps {
  board: number;
}

export function TravellerEditor(props: Props) {
  const outbox = outboxFor(props.session.id, props.section.label);
  const {
    value: sheet,
    problem,
    reload,
  } = useLive(
    props.session.api.url("/travellers/{section}", {
      section: props.section.label,
      letters: catalogue.code,
    }),
  );
  useEffect(() => {
    outbox.reloadEditor = reload;
    void outbox.send();
    return () => (outbox.reloadEditor = undefined);
  }, [outbox, reload]);
  useLayoutEffect(() => sheet && outbox.syncHeld(sheet.held), [outbox, sheet]);
  if (sheet) return <LoadedEditor {...props} sheet={sheet} outbox={outbox} />;
  return problem ? <Failed problem={problem} retry={reload} /> : <Loading />;
}

function LoadedEditor({
  session,
  section,
  board,
  sheet,
  outbox,
}: Props & { sheet: PaperSheet; outbox: Outbox }) {
  useStored();
  const [typist] = useState(() => new TravellerTypist(sheet, outbox, board));
  const link = (screen: string | number) => session.link("paper", section.label, screen);
  typist.sheet = sheet;
  typist.entrant = session.kind.onTraveller ?? session.kind.entrant;
  typist.onMistake = buzz;
  typist.leaveFor = (screen) => navigate(session.link(screen === "names" ? "seating" : screen));
  const here = link(typist.board);
  useLayoutEffect(() => history.replaceState(null, "", here), [here]);
  const currentBoard = boardOf(sheet, typist.board);
  return (
    <div class="columns paper">
      <div class="stack">
        <h2 aria-live="polite">
          {words.board(typist.board)}{" "}
          {currentBoard && (
            <span class="quiet">
              {words.dealer(words.seat[currentBoard.dealer])} ·{" "}
              {words.vulnerable[currentBoard.vulnerable]}
            </span>
          )}
        </h2>
        {session.closed ? <Reopen session={session} /> : <LineBox typist={typist} />}
        <RetypeQuestion typist={typist} closed={session.closed} />
        <FirstHeldLine typist={typist} closed={session.closed} />
        {currentBoard?.hidden && (
          <p class="notice">{t("You have yet to play this board, so its results are hidden.")}</p>
        )}
        <Traveller typist={typist} closed={session.closed} />
        <OtherHeldLines typist={typist} closed={session.closed} />
        {currentBoard && currentBoard.lacking.length > 0 && (
          <p>
            {tRichPlural(
              "<b>No line yet for pair {numbers}</b>, who played the rest of this set.",
              "<b>No line yet for pairs {numbers}</b>, who played the rest of this set.",
              currentBoard.lacking.length,
              { numbers: listed(currentBoard.lacking) },
            )}
          </p>
        )}
        {sheet.winners && <p class="quiet">{sheet.winners}</p>}
      </div>
      <div class="stack">
        <BoardGrid typist={typist} planned={section.rounds > 0} typing={!session.closed} />
        {!session.closed && (
          <>
            <p class="links">
              <a href={session.link("seating")}>{t("Type the names")}</a>
              <a href={link("options")}>{t("Typing options")}</a>
              {session.kind.scoresFromPaperAlone && !section.movement && (
                <a href={link("pairs")}>{t("Change the pairs or boards")}</a>
              )}
            </p>
            <TypingHelp sheet={sheet} entrant={typist.entrant} />
          </>
        )}
      </div>
    </div>
  );
}
