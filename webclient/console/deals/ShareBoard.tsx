/** Shares a board's deal, by itself or with one table's contract and play. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { splitContract } from "../../shared/Contract";
import { callText } from "../../shared/deals/callText";
import { ShareDeal } from "../../shared/deals/ShareDeal";
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { words } from "../../shared/words";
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
    if (!each) return story ? t("The auction shown") : t("The cards alone");
    const { level, strain, risk } = splitContract(each.played.contract);
    // A list of options can hold only text, so its suits are letters.
    const contract = callText(`${level}${strain}`) + risk;
    return labelled(each.title, `${contract} ${words.by(words.seatLetter[each.played.declarer])}`);
  };
  return (
    <section class="card stack">
      <Subheading>{t("Share it")}</Subheading>
      {isWithheld && (
        <p class="notice">
          {t(
            "These deals are being withheld. A link gives away the cards, so send none until you have released them.",
          )}
        </p>
      )}
      {deal.tables.length > 0 && (
        <Select
          label={t("What to share")}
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
