/** Imports another program's movement files into the library. */
import { useState } from "preact/hooks";
import { type Api, asProblem, postSlowly } from "../../../shared/api";
import { plural } from "../../../shared/words";
import { Heading } from "../../core/Heading";
import { useSaved } from "../../core/live";
import { href } from "../../core/route";
import { Collapsible, BulletList } from "./MovementDescription";

const FAULTS_SHOWN = 4;

interface FileOutcome {
  file: File;
  imported?: Api["MovementImportOutcome"];
  faults: string[];
  /** Whether the file has sound movements as well as faulty ones. */
  partly?: boolean;
}

async function importFile(file: File, skip_faulty = false): Promise<FileOutcome> {
  try {
    const imported = await postSlowly("/console/movements/import", file, {
      name: file.name,
      skip_faulty,
    });
    return { file, imported, faults: imported.left_out };
  } catch (error) {
    const { message, field, faults } = asProblem(error);
    return { file, faults: faults.length ? faults : [message], partly: field === "skip_faulty" };
  }
}

export function MovementImport() {
  const saved = useSaved();
  const [outcomes, setOutcomes] = useState<FileOutcome[]>([]);
  const [busy, setBusy] = useState(false);
  const take = async (input: HTMLInputElement) => {
    const done: FileOutcome[] = [];
    setBusy(true);
    for (const file of Array.from(input.files ?? [])) {
      done.push(await importFile(file));
      setOutcomes([...done]);
    }
    input.value = ""; // This lets the same file be chosen again once it is put right.
    setBusy(false);
    saved();
  };
  const takeSound = async (file: File) => {
    const again = await importFile(file, true);
    setOutcomes((all) => all.map((each) => (each.file === file ? again : each)));
  };
  return (
    <div class="medium stack">
      <Heading back={[href("movements"), "Movements"]}>Import movements</Heading>
      <p>
        From KBS, choose any of the files in its <b>moves</b> folder. From EBUScore, choose a
        movement file for pairs, teams or individuals, such as <b>PSUserMovements.txt</b>.
      </p>
      <label class="button file">
        {busy ? "Reading…" : "Choose movement files"}
        <input
          type="file"
          multiple
          disabled={busy}
          onChange={(event) => void take(event.currentTarget)}
        />
      </label>
      {outcomes.map((each, index) => (
        <FileReport key={index} outcome={each} takeSound={() => void takeSound(each.file)} />
      ))}
      {outcomes.some((each) => each.imported) && (
        <a class="button primary" href={href("movements", "own")}>
          See the club’s movements
        </a>
      )}
    </div>
  );
}

function FileReport({ outcome, takeSound }: { outcome: FileOutcome; takeSound: () => void }) {
  const { file, imported, faults, partly } = outcome;
  const known = imported?.known ? ` The club already had ${imported.known}.` : "";
  return (
    <div class={`notice stack ${imported ? "good" : "bad"}`} role={imported ? "status" : "alert"}>
      <p>
        <b>{file.name}:</b>{" "}
        {imported
          ? `imported ${plural(imported.added, "movement")}.${known}`
          : "nothing was imported."}
        {imported && faults.length > 0 && " Left out:"}
      </p>
      {faults.length > 0 && (
        <BulletList notes={faults.slice(0, faults.length > FAULTS_SHOWN ? 1 : undefined)} />
      )}
      {faults.length > FAULTS_SHOWN && (
        <Collapsible title="Every fault">
          <BulletList notes={faults.slice(1)} />
        </Collapsible>
      )}
      {partly && <button onClick={takeSound}>Import the sound movements only</button>}
    </div>
  );
}
