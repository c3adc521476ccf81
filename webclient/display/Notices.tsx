/** Shows where everybody sits, at the start of a session or after a move. */
import type { Api } from "../shared/api";
import { pairNames } from "../shared/Rankings";
import { words } from "../shared/words";
import { AutoPager } from "./AutoPager";

export function Notices({ title, notices }: { title: string; notices: Api["SectionNotice"][] }) {
  return (
    <section>
      <h1>{title}</h1>
      <AutoPager>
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
      </AutoPager>
    </section>
  );
}
