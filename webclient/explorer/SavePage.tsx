/** Offers a card's evening as files to take home. */
import { type Card, useEvening } from "./host";
import { CardLink, namesOf } from "./parts";
import { explorerWords } from "./words";

export function SavePage({ card }: { card: Card }) {
  const { evening, host } = useEvening();
  return (
    <div class="one-column stack">
      <CardLink pair={card.pair.number}>{namesOf(card)}</CardLink>
      <p>{explorerWords.saveHelp}</p>
      {evening.file_notice && <p class="notice">{evening.file_notice}</p>}
      {evening.files.map((kind, at) => (
        <a
          key={kind}
          class={at ? "button option" : "button option primary"}
          href={host.fileUrl?.(card, kind)}
          download=""
        >
          <b>{explorerWords.file[kind][0]}</b> {explorerWords.file[kind][1]}
        </a>
      ))}
      <p class="quiet">{explorerWords.whereSaved}</p>
    </div>
  );
}
