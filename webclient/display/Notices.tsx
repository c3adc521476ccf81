/** Where everybody sits: at the start, or after the move. */
import type { Api } from "../shared/api";
import { pairNames } from "../shared/Ranking";
import { words } from "../shared/words";
import { Pages } from "./Pages";

export function Notices({ title, notices }: { title: string; notices: Api["SectionNotice"][] }) {
  return (
    <section>
      <h1>{title}</h1>
      <Pages>
        {notices.map(({ title, sentences = [], pairs, boards = [] }) => (
          <div key={title} class="section">
            {title && <h2>{title}</h2>}
            {sentences.map((each) => (
              <p key={each} class={pairs.length ? "line" : "called"}>
                {each}
              </p>
            ))}
            {pairs.map(({ pair, place }) => (
              <p key={pair.id} class="line">
                <span>
                  <b>{words.pair(pair)}</b> {pair.names.some(Boolean) && pairNames(pair)}
                </span>
                <b>{place}</b>
              </p>
            ))}
            {boards.map(([which, where]) => (
              <p key={which} class="line">
                <span>{which}</span>
                <b>{where}</b>
              </p>
            ))}
          </div>
        ))}
      </Pages>
    </section>
  );
}
