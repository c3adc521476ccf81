/** Shares a board's deal, by itself or with one table's contract and play. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { ShareDeal } from "../../shared/deals/ShareDeal";
import { Select } from "../core/Controls";
import { Subheading } from "../core/Heading";

const AS_SHOWN = -1;

interface Props {
  deal: Api["BoardDeal"];
  /** The auction and play that the page is showing, if any. */
  story?: Api["TableRecordView"];
  isWithheld: boolean;
}

export function ShareBoard({ deal, story, isWithheld }: Props) {
  const [chosen, setChosen] = useState(AS_SHOWN);
  const table = deal.tables[chosen];
  const describe = (place: number) => {
    const each = deal.tables[place];
    if (!each) return story ? "The auction shown" : "The cards alone";
    return `${each.title}: ${each.played.contract} by ${each.played.declarer}`;
  };
  return (
    <section class="card stack">
      <Subheading>Share it</Subheading>
      {isWithheld && (
        <p class="notice">
          These deals are being withheld. A link gives away the cards, so send none until you have
          released them.
        </p>
      )}
      {deal.tables.length > 0 && (
        <Select
          label="What to share"
          options={[AS_SHOWN, ...deal.tables.map((_, place) => place)]}
          value={chosen}
          onChoose={setChosen}
          show={describe}
        />
      )}
      <ShareDeal
        deal={deal}
        story={table ? table.story : story}
        played={table?.played}
        site={deal.site}
        viewer="/deal"
      />
    </section>
  );
}
