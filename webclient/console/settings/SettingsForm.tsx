/** A form that saves some of the club's settings, and leaves the rest alone. */
import type { ComponentChildren } from "preact";
import { type Api, post } from "../../shared/api";
import { type Choices, EditForm } from "../editing/EditForm";
import { useReadAgain } from "../editing/FetchForEditing";
import type { AnyFieldWords } from "../editing/fieldWords";
import { useSaved } from "../core/live";

export type View = Api["SettingsView"];
export const PATH = "/console/settings";

type Change = Partial<Api["VersionedSettings"]>;

interface SavingProps {
  /** It must come from `FetchForEditing`. */
  view: View;
  words: AnyFieldWords;
  /** A function, if reading what was typed can fail. */
  change: Change | (() => Change);
  password?: string;
  children: ComponentChildren;
}

export function Saving({ view, words, change, password, children }: SavingProps) {
  const saved = useSaved();
  const readAgain = useReadAgain();
  const submit = async (choices: Choices) => {
    const settings = { ...view.settings, ...(typeof change === "function" ? change() : change) };
    await post(PATH, {
      settings: choices.addedTo(settings),
      bridgewebs_password: password || null,
    });
    await readAgain();
    saved({ text: "Settings saved." });
  };
  return (
    <EditForm words={words} submit={submit} buttons={<button class="primary">Save</button>}>
      {children}
    </EditForm>
  );
}
