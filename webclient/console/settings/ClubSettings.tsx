/** Edits the club's name, logo, place and time zone. */
import type { Api } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { timeZones } from "../core/times";
import type { FieldWords } from "../editing/fieldWords";
import { ScaleNotice } from "../masterpoints/ScaleList";
import { ClubLogo } from "./ClubLogo";
import { SettingsForm, type SettingsView } from "./SettingsForm";
import { SettingsSection } from "./SettingsSection";

const zoneInWords = (name: string) => name.replace(/_/g, " ") || "Automatic";

export const CLUB_WORDS: FieldWords<
  Api["ClubDetails"] & Pick<SettingsView["settings"], "time_zone">
> = {
  name: "Club’s name",
  national_id: "National club number",
  town: "Town",
  county: "County",
  country: "Country",
  time_zone: ["Time zone", zoneInWords],
  bridgewebs_code: "Bridgewebs club code",
  ecats_name: "Club’s name at ECATS",
  contact_name: "Contact’s name",
  contact_phone: "Contact’s telephone",
  contact_email: "Contact’s e-mail",
};

export function ClubSettings({ view }: { view: SettingsView }) {
  const [club, setClub] = useDraft("club", view.settings.club);
  const [zone, setZone] = useDraft("time zone", view.settings.time_zone);
  const bind = fieldBinder(club, setClub);
  const zones = Array.from(new Set(["", view.settings.time_zone, ...timeZones()])).sort();
  return (
    <SettingsForm view={view} words={CLUB_WORDS} change={{ club, time_zone: zone }}>
      <SettingsSection title="The club">
        <Field label="Club’s name" {...bind("name")} />
        <Field
          label="National club number"
          hint="From the EBU, WBU or your own national body."
          {...bind("national_id")}
        />
      </SettingsSection>
      <ClubLogo name={club.name} />
      <SettingsSection title="Where it meets">
        <div class="pair-of-fields">
          <Field label="Town" {...bind("town")} />
          <Field label="County" {...bind("county")} />
        </div>
        <Field label="Country" {...bind("country")} />
        <ScaleNotice view={view} />
        <Select
          label="Time zone"
          options={zones}
          value={zone}
          onChoose={setZone}
          show={zoneInWords}
        />
      </SettingsSection>
    </SettingsForm>
  );
}
