/** Lists a session's recorded tables, offers their files, and replays a board that has no deal. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Hands } from "../../shared/deals/cards";
import { Replay } from "../../shared/deals/Replay";
import { handsPlayed } from "../../shared/deals/tricks";
import { dealWords } from "../../shared/deals/words";
import { richLabelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { useLive } from "../core/live";
import type { SessionProps } from "../sessions/currentSession";

const FORMS = [
  ["pbn", "PBN"],
  ["lin", "LIN"],
  // Translators: A PBN file in which the auction and play are also told in words.
  ["narrative", t("Narrative PBN")],
  ["xml", "XML"],
] as const;

/** Draws nothing unless a table has been recorded. `children` then follow the list. */
export function RecordedTables({
  session,
  children,
}: SessionProps & { children: ComponentChildren }) {
  const overview = useLive(session.api.url("/recordings")).value;
  if (!overview?.tables.length) return null;
  return (
    <section class="card stack">
      <Subheading>{t("Recorded play")}</Subheading>
      <ul class="notes">
        {overview.tables.map(({ board, title, remark }) => (
          <li key={`${board} ${title}`}>
            {richLabelled(
              <a href={session.link("hands", board)}>{t("Board {board}", { board })}</a>,
              title,
            )}
            . <span class="quiet">{remark}</span>
          </li>
        ))}
      </ul>
      {overview.no_files ? (
        <p class="quiet">{overview.no_files}</p>
      ) : (
        <div class="buttons" role="group" aria-label={t("Download the recorded play")}>
          {FORMS.map(([form, name]) => (
            <a
              key={form}
              class="button"
              href={session.api.url("/recordings/{form}", { form })}
              download
            >
              {name}
            </a>
          ))}
        </div>
      )}
      {children}
    </section>
  );
}

interface Props extends SessionProps {
  board: number;
  /** Some cards have been keyed in already, so the editor shows at once. */
  editing: boolean;
  /** Draws the editor for the board's cards, starting from those hands if they are given. */
  children: (hands?: Hands) => ComponentChildren;
}

/** Replays what was recorded of a board that has no deal, and offers its cards as the deal. */
export function PlayWithoutDeal({ session, board, editing, children }: Props) {
  const stories = useLive(session.api.url("/boards/{board}/recordings", { board })).value ?? [];
  const [chosen, setChosen] = useState(0);
  const [start, setStart] = useState<Hands>();
  const story = stories[chosen];
  if (editing || start || !story) return <>{children(start)}</>;
  return (
    <>
      <Select
        label={dealWords.whichTable}
        options={stories.map((_, place) => place)}
        value={chosen}
        onChoose={setChosen}
        show={(place) => stories[place]?.title}
      />
      <Replay key={story.title} story={story} />
      <div class="buttons">
        <button class="primary" onClick={() => setStart(handsPlayed(story.cards))}>
          {story.cards.length ? t("Make the deal from these cards") : t("Enter the cards")}
        </button>
      </div>
    </>
  );
}
