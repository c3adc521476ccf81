/** Edits the club's options for typing travellers. */
import { apiUrl } from "../../shared/api";
import { t } from "../../shared/language/translate";
import { Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { FetchForEditing } from "../editing/FetchForEditing";
import { useDraft } from "../core/drafts";
import { keysOf } from "../core/wording/phrases";
import type { SectionProps } from "../sessions/currentSession";
import { SettingsForm, type SettingsView } from "../settings/SettingsForm";

const LABELS = {
  fill_pairs: t("Fill in the numbers from the movement"),
  no_last_zero: t("Leave off the last zero: 42 means 420"),
  sort_by_ns: t("Sort lines by North–South’s number, not by round"),
};

export function TypingOptions({ session, section }: SectionProps) {
  return (
    <div class="narrow stack">
      <Heading back={[session.link("paper", section.label), t("Travellers")]}>
        {t("Typing options")}
      </Heading>
      <FetchForEditing url={apiUrl("/console/settings")}>
        {(view) => <TypingOptionsForm view={view} />}
      </FetchForEditing>
    </div>
  );
}

function TypingOptionsForm({ view }: { view: SettingsView }) {
  const [paper, setPaper] = useDraft("paper", view.settings.paper);
  const [contracts, setContracts] = useDraft("contracts", view.settings.club.publish_contracts);
  const club = { ...view.settings.club, publish_contracts: contracts };
  return (
    <SettingsForm view={view} words={LABELS} change={{ paper, club }}>
      {keysOf(LABELS).map((name) => (
        <Checkbox
          key={name}
          label={LABELS[name]}
          on={paper[name]}
          onChange={(on) => setPaper({ ...paper, [name]: on })}
        />
      ))}
      <Checkbox
        label={t("Leave out contracts, here and in the published results")}
        on={!contracts}
        onChange={(on) => setContracts(!on)}
      />
    </SettingsForm>
  );
}
