/** Edits the club's name, languages, logo, place and time zone. */
import type { Api } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { timeZones } from "../core/wording/times";
import type { FieldWords } from "../editing/fieldWords";
import { ScaleNotice } from "../masterpoints/ScaleList";
import { ClubLanguages, LANGUAGE_WORDS } from "./ClubLanguages";
import { ClubLogo } from "./ClubLogo";
import { SettingsForm, type SettingsView } from "./SettingsForm";
import { SettingsSection } from "./SettingsSection";

const zoneInWords = (name: string) => name.replace(/_/g, " ") || t("Automatic");

export const CLUB_WORDS: FieldWords<
  Api["ClubDetails"] & Pick<SettingsView["settings"], "time_zone" | "language" | "second_language">
> = {
  name: t("Club’s name"),
  national_id: t("National club number"),
  town: t("Town"),
  county: t("County"),
  country: t("Country"),
  time_zone: [t("Time zone"), zoneInWords],
  ...LANGUAGE_WORDS,
  bridgewebs_code: t("Bridgewebs club code"),
  ecats_name: t("Club’s name at ECATS"),
  contact_name: t("Contact’s name"),
  contact_phone: t("Contact’s telephone"),
  contact_email: t("Contact’s e-mail"),
};

export function ClubSettings({ view }: { view: SettingsView }) {
  const [club, setClub] = useDraft("club", view.settings.club);
  const [zone, setZone] = useDraft("time zone", view.settings.time_zone);
  const { language, second_language } = view.settings;
  const [languages, setLanguages] = useDraft("languages", { language, second_language });
  const bind = fieldBinder(club, setClub);
  const zones = Array.from(new Set(["", view.settings.time_zone, ...timeZones()])).sort();
  return (
    <SettingsForm view={view} words={CLUB_WORDS} change={{ club, time_zone: zone, ...languages }}>
      <SettingsSection title={t("The club")}>
        <Field label={t("Club’s name")} {...bind("name")} />
        <Field
          label={t("National club number")}
          hint={t("From the EBU, WBU or your own national body.")}
          {...bind("national_id")}
        />
      </SettingsSection>
      <ClubLanguages value={languages} set={setLanguages} />
      <ClubLogo name={club.name} />
      <SettingsSection title={t("Where it meets")}>
        <div class="pair-of-fields">
          <Field label={t("Town")} {...bind("town")} />
          <Field label={t("County")} {...bind("county")} />
        </div>
        <Field label={t("Country")} {...bind("country")} />
        <ScaleNotice view={view} />
        <Select
          label={t("Time zone")}
          options={zones}
          value={zone}
          onChoose={setZone}
          show={zoneInWords}
        />
      </SettingsSection>
    </SettingsForm>
  );
}
