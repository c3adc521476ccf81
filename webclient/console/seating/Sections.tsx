/** Lets the director divide the room into sections. */
import { Plus } from "lucide-preact";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { Cancel, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { useSaved } from "../core/live";
import { ROOM_SIZES, tablesInWords } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { Why } from "../core/Why";
import type { SessionProps } from "../sessions/currentSession";

const LABELS = "ABCDEFGH";

const sizesInWords = (sizes: number[]) =>
  sizes
    .map((size, index) =>
      t("Section {section}: {name}", { section: LABELS.charAt(index), name: tablesInWords(size) }),
    )
    .join("\n");

const WORDS = { tables: [t("Sections"), sizesInWords] as const };

export function Sections({ session }: SessionProps) {
  const saved = useSaved();
  const { link, sections } = session;
  const [opened] = useDraft("opened", session.division);
  const [sizes, setSizes] = useDraft("sizes", opened.tables);
  const submit = async (choices: ConflictChoices) => {
    await session.api.post("/sections", { ...choices.addedTo(opened), tables: sizes });
    saved();
    navigate(link("room"));
  };
  const buttons = (
    <>
      <button class="primary">{t("Save")}</button>
      <Cancel to={link("room")} />
    </>
  );
  return (
    <div class="stack">
      <Heading back={[link("room"), t("Room")]} about={t("Each section has its own movement.")}>
        {t("Sections")}
      </Heading>
      <EditForm words={WORDS} submit={submit} buttons={buttons}>
        <div class="card stack">
          <div class="section-sizes">
            {sizes.map((size, index) => (
              <Select
                key={index}
                label={t("Section {section}", { section: LABELS.charAt(index) })}
                options={ROOM_SIZES}
                value={size}
                onChoose={(chosen) =>
                  setSizes(sizes.map((each, at) => (at === index ? chosen : each)))
                }
                show={tablesInWords}
              />
            ))}
          </div>
          <div class="buttons">
            {sizes.length < LABELS.length && (
              <button
                type="button"
                onClick={() => setSizes([...sizes, Math.floor(sizes[0] as number)])}
              >
                <Plus /> {t("Add a section")}
              </button>
            )}
            {sizes.length > 1 && (
              <button type="button" class="danger" onClick={() => setSizes(sizes.slice(0, -1))}>
                {t("Remove section {section}", { section: LABELS.charAt(sizes.length - 1) })}
              </button>
            )}
          </div>
        </div>
        {sizes.some((size, index) => size !== sections[index]?.tables) &&
          sections.some((each) => each.movement || each.paper_boards) && (
            <p class="notice">
              {t(
                "A section whose tables change will need its movement, or its pair numbers, again. To add a pair and keep every table’s number, change that section’s movement instead.",
              )}
            </p>
          )}
        <p>
          {tRich(
            "Sections that play the same board numbers are scored as one field. If their deals differ, <link>score each by itself</link>.",
            { link: (text) => <a href={link("scoring")}>{text}</a> },
          )}
        </p>
        <Why question={t("How are tables and pairs numbered?")}>
          <p>
            {t(
              "Table numbers run on through the room. Section B’s pairs are numbered from 101, so that no two are alike.",
            )}
          </p>
        </Why>
      </EditForm>
    </div>
  );
}
