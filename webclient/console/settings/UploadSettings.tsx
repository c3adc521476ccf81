/** Edits what is published, and the club's details at Bridgewebs and ECATS. */
import { useState } from "preact/hooks";
import { fieldBinder, Field } from "../../shared/Form";
import { Checkbox } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { CLUB_WORDS } from "./ClubSettings";
import { SettingsForm, type SettingsView } from "./SettingsForm";
import { SettingsSection } from "./SettingsSection";

const WORDS = { ...CLUB_WORDS, viewer_folder: "Website folder for the deal viewer" };

export function UploadSettings({ view }: { view: SettingsView }) {
  const [club, setClub] = useDraft("club", view.settings.club);
  const [folder, setFolder] = useDraft("viewer folder", view.settings.viewer_folder);
  const [password, setPassword] = useState(""); // A password is never kept in a draft.
  const code = club.bridgewebs_code.trim();
  const bind = fieldBinder(club, setClub);
  return (
    <SettingsForm
      view={view}
      words={WORDS}
      change={{ club, viewer_folder: folder }}
      password={password}
    >
      <SettingsSection
        title="Bridgewebs"
        about="With these, Trickbox can send each night’s results to the club’s website."
      >
        <Field
          label="Club code"
          hint="The last part of your club’s Bridgewebs address."
          {...bind("bridgewebs_code")}
        />
        <Field
          label="Upload password"
          hint={view.has_bridgewebs_password ? "One is saved. Leave this empty to keep it." : ""}
          name="bridgewebs_password"
          value={password}
          onInput={setPassword}
          type="password"
        />
      </SettingsSection>
      <SettingsSection title="Contracts and deals">
        <Checkbox
          label="Show contracts in the published results"
          on={club.publish_contracts}
          onChange={(publish_contracts) => setClub({ ...club, publish_contracts })}
        />
        <Field
          label={WORDS.viewer_folder}
          hint="Shared deals open in deal_viewer.htm, which goes up with your results. Give the address of its folder, or leave this empty to offer only BBO and Bridge Solver."
          name="viewer_folder"
          value={folder}
          onInput={setFolder}
        />
        {code && !folder && <SuggestedFolder code={code} use={setFolder} />}
      </SettingsSection>
      <SettingsSection
        title="ECATS"
        about="ECATS knows a club by its name and telephone number, so keep them the same each time."
      >
        <Field label="Club’s name at ECATS" hint="Only if it differs." {...bind("ecats_name")} />
        <Field label="Contact’s name" {...bind("contact_name")} />
        <Field label="Contact’s telephone" {...bind("contact_phone")} type="tel" />
        <Field label="Contact’s e-mail" {...bind("contact_email")} type="email" />
      </SettingsSection>
    </SettingsForm>
  );
}

/** Offers the address that Bridgewebs probably gives a club's documents. It is not confirmed. */
function SuggestedFolder({ code, use }: { code: string; use: (folder: string) => void }) {
  const folder = `https://www.bridgewebs.com/${encodeURIComponent(code)}/`;
  return (
    <div class="notice stack">
      <p>
        On Bridgewebs it is probably <b>{folder}</b>. After the next upload, try a shared link to be
        sure.
      </p>
      <button type="button" onClick={() => use(folder)}>
        Use that address
      </button>
    </div>
  );
}
