/** A form that saves some of the club's settings, and leaves the rest alone. */
import type { ComponentChildren } from "preact";
import { type Api, post } from "../../shared/api";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { useReloadForm } from "../editing/FetchForEditing";
import type { AnyFieldWords } from "../editing/fieldWords";
import { useSaved } from "../core/live";

export type SettingsView = Api["SettingsView"];

type Change = Partial<Api["VersionedSettings"]>;

interface Props {
  /** The settings as they were opened. They must come from `FetchForEditing`. */
  view: SettingsView;
  words: AnyFieldWords;
  /** The settings to save. Pass a function if reading what was typed can fail. */
  change: Change | (() => Change);
  password?: string;
  children: ComponentChildren;
}

export function SettingsForm({ view, words, change, password, children }: Props) {
  const saved = useSaved();
  const readAgain = useReloadForm();
  const submit = async (choices: ConflictChoices) => {
    const settings = { ...view.settings, ...(typeof change === "function" ? change() : change) };
    await post("/console/settings", {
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
