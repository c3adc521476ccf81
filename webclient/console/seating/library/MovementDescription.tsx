/** The parts of a movement's description, which several screens show. */
import { Check, ChevronRight, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../../shared/api";
import { t, tContext } from "../../../shared/language/translate";
import { words } from "../../../shared/words";
import { Checkbox } from "../../core/Controls";
import { useSaved } from "../../core/live";
import type { MovementDetail } from "./chosenMovement";
import { Subheading } from "../../core/Heading";

export function BulletList({ notes }: { notes: string[] }) {
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

export function ProsAndCons({
  reasons = [],
  drawbacks = [],
}: {
  reasons?: string[];
  drawbacks?: string[];
}) {
  if (!reasons.length && !drawbacks.length) return null;
  return (
    <ul class="points">
      {reasons.map((each) => (
        <li key={each}>
          <Check />
          <span class="unseen">{tContext("an advantage", "For:")} </span>
          {each}
        </li>
      ))}
      {drawbacks.map((each) => (
        <li key={each} class="against">
          <TriangleAlert />
          <span class="unseen">{tContext("a drawback", "Against:")} </span>
          {each}
        </li>
      ))}
    </ul>
  );
}

/** A section that opens when its title is tapped. Its content is drawn only while it is open. */
export function Collapsible({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight /> {title}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

export function MovementInstructions({ detail }: { detail: MovementDetail }) {
  return (
    <>
      {/* Translators: A heading over the instructions for putting boards on the tables. */}
      <Subheading>{t("Set out")}</Subheading>
      <BulletList notes={detail.setting_out} />
      <Subheading>{t("Announce")}</Subheading>
      <BulletList notes={detail.announcements} />
    </>
  );
}

export function MovementTravellers({ detail }: { detail: MovementDetail }) {
  return (
    <Collapsible title={t("Who plays each board")}>
      <p class="quiet">
        {t("If these match the travellers or cards that you own, you can use those.")}
      </p>
      <div class="travellers">
        {detail.travellers.map(({ boards, lines }) => (
          <table key={boards[0]}>
            <caption>{words.boards(boards)}</caption>
            <thead>
              <tr>
                <th class="whole">{words.sideShort.NS}</th>
                <th class="whole">{words.sideShort.EW}</th>
                <th>{t("Round")}</th>
                <th>{t("Table")}</th>
              </tr>
            </thead>
            <tbody>
              {lines.map(({ ns, ew, round, table }) => (
                <tr key={ns}>
                  <th>{ns}</th>
                  <th>{ew}</th>
                  <td>{round}</td>
                  <td>{table}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </Collapsible>
  );
}

export function FavouriteCheckbox({ detail }: { detail: MovementDetail }) {
  const saved = useSaved();
  const [wanted, setWanted] = useState<boolean>();
  const mark = (on: boolean) => {
    setWanted(on);
    post("/console/movements/favourite", { key: detail.key, on }).then(
      () => saved(),
      () => setWanted(undefined),
    );
  };
  return (
    <Checkbox
      label={t("A club favourite: offer it first")}
      on={wanted ?? detail.favourite}
      onChange={mark}
    />
  );
}
