/**
 * Opens a deal in the viewer, and offers links to it that open at home. A tab, a message or the
 * clipboard outlasts the round, so a table's tablet must not show this before the deals are released.
 */
import { useState } from "preact/hooks";
import type { Api } from "../api";
import { formatLink } from "../links/link";
import { SendDeal } from "../links/SendDeal";
import { linkedDealOf } from "../links/story";
import { linkWords } from "../links/words";

interface Props {
  deal: Pick<Api["DealView"], "link">;
  /** One table's auction and play. */
  story?: Api["TableRecordView"] | null;
  /** That table's contract, lead and tricks, which fill in what the story lacks. */
  played?: Api["PlayedJson"] | null;
  /** The address of the viewer on the club's website. */
  site: string | null;
  /** A viewer that opens from this page. It starts with a slash only on the club's own server. */
  viewer: string | null;
}

export function ShareDeal({ deal, story, played, site, viewer }: Props) {
  const [isOpen, setOpen] = useState(false);
  const linked = linkedDealOf(deal, story, played);
  const nearest = viewer ?? site;
  return (
    <div class="share-deal stack">
      <div class="send-keys">
        {nearest && (
          <a class="button" href={nearest + formatLink(linked)} target="_blank" rel="noopener">
            {linkWords.openViewer}
          </a>
        )}
        <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {linkWords.share}
        </button>
      </div>
      {isOpen && <SendDeal linked={linked} site={site} inHall={Boolean(viewer?.startsWith("/"))} />}
    </div>
  );
}
