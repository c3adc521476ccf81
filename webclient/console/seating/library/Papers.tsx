/** Offers a movement's PDFs, to download or to put on a USB stick. */
import { FileDown, Usb } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Api } from "../../../shared/api";
import { t } from "../../../shared/language/translate";
import { useBox } from "../../box/context";
import { StickNotice } from "../../usb/Sticks";
import { ActionButton } from "../../core/Controls";
import { useSaved } from "../../core/live";
import { keysOf } from "../../core/wording/phrases";
import { PrintLanguage } from "../../core/PrintLanguage";
import { Subheading } from "../../core/Heading";

export const MOVEMENT_PAPERS: Record<Api["Paper"], [name: string, about: string]> = {
  plan: [t("Director’s plan"), t("Everything on one A4 sheet")],
  table_cards_a4: [t("Movement cards"), t("For the tables, four to an A4 sheet")],
  table_cards_a6: [t("Movement cards, A6"), t("One to a page, for card or a print shop")],
  table_cards_large: [t("Movement cards, large print"), t("One to an A4 sheet")],
  guide_cards: [t("Guide cards"), t("For the moving pairs to carry")],
  guide_cards_large: [t("Guide cards, large print"), t("For players who need larger type")],
  travellers: [t("Travellers"), t("With the pair numbers filled in")],
  name_slips: [t("Name slips"), t("One for each table")],
};

interface Props<Paper extends string> {
  papers: Partial<Record<Paper, [name: string, about: string]>>;
  pdfUrl: (paper: Paper, language?: string) => string;
  sendToStick: () => Promise<unknown>;
}

export function Papers<Paper extends string>({ papers, pdfUrl, sendToStick }: Props<Paper>) {
  const saved = useSaved();
  const hardware = useBox()?.hardware;
  const [sent, setSent] = useState(false);
  const [language, setLanguage] = useState<string>();
  const toStick = async () => {
    await sendToStick();
    setSent(true);
    saved();
  };
  return (
    <section class="card stack">
      <Subheading>{t("Print")}</Subheading>
      <div class="list card-links">
        {keysOf(papers).map((paper) => (
          <a key={paper} href={pdfUrl(paper, language)} download>
            <FileDown />
            <span>
              <b>{papers[paper]?.[0]}</b>
              <span class="quiet">{papers[paper]?.[1]}</span>
            </span>
            <span class="badge plain">PDF</span>
          </a>
        ))}
      </div>
      <PrintLanguage value={language} onChoose={setLanguage} />
      {sent && hardware?.sticks.map(({ id, visit }) => <StickNotice key={id} visit={visit} />)}
      {hardware && !language && (
        <div class="buttons">
          <ActionButton run={toStick}>
            <Usb /> {t("Put them all on the USB stick")}
          </ActionButton>
        </div>
      )}
    </section>
  );
}
