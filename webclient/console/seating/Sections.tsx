/** Lets the director divide the room into sections. */
import { useState } from "preact/hooks";
import { Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { useSaved } from "../core/live";
import { ROOM_SIZES, tablesInWords } from "../core/phrases";
import { navigate } from "../core/route";
import type { SessionProps } from "../sessions/currentSession";

const LABELS = "ABCDEFGH";

const sizesInWords = (sizes: number[]) =>
  sizes.map((size, index) => `Section ${LABELS[index]}: ${tablesInWords(size)}`).join("\n");

const WORDS = { tables: ["Sections", sizesInWords] as const };

export function Sections({ session }: SessionProps) {
  const saved = useSaved();
  const { link, sections } = session;
  const [opened] = useState(session.division);
  const [sizes, setSizes] = useState(opened.tables);
  const submit = async (choices: ConflictChoices) => {
    await session.api.post("/sections", { ...choices.addedTo(opened), tables: sizes });
    saved();
    navigate(link("room"));
  };
  return (
    <div class="narrow stack">
      <Heading back={[link("room"), "Room"]}>Sections</Heading>
      <p>
        Each section has its own movement. Table numbers run on through the room, and section B’s
        pairs are numbered from 101, so that no two are alike.
      </p>
      <EditForm words={WORDS} submit={submit} buttons={<button class="primary">Save</button>}>
        {sizes.map((size, index) => (
          <Select
            key={index}
            label={`Section ${LABELS[index]}`}
            options={ROOM_SIZES}
            value={size}
            onChoose={(chosen) => setSizes(sizes.map((each, at) => (at === index ? chosen : each)))}
            show={tablesInWords}
          />
        ))}
        <div class="buttons">
          {sizes.length < LABELS.length && (
            <button
              type="button"
              onClick={() => setSizes([...sizes, Math.floor(sizes[0] as number)])}
            >
              + Add a section
            </button>
          )}
          {sizes.length > 1 && (
            <button type="button" onClick={() => setSizes(sizes.slice(0, -1))}>
              Remove section {LABELS[sizes.length - 1]}
            </button>
          )}
        </div>
        {sizes.some((size, index) => size !== sections[index]?.tables) &&
          sections.some((each) => each.movement || each.paper_boards) && (
            <p class="notice">
              A section whose tables change will need its movement, or its pair numbers, again. To
              add a pair and keep every table’s number, change that section’s movement instead.
            </p>
          )}
        <p class="quiet">
          Sections that play the same board numbers are scored as one field. If their deals differ,{" "}
          <a href={link("scoring")}>score each by itself</a>.
        </p>
      </EditForm>
    </div>
  );
}
